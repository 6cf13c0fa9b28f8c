/* What the commands of solstice-cli share. Results go to stdout as UTF-8, through stdio. */
#pragma once

#include "io/format.h"

typedef enum
{
  SOL_EXIT_OK,
  SOL_EXIT_BAD_INPUT, /* or check found an error, or solve no win */
  SOL_EXIT_USAGE,
} SolExit;

/* One run of a command. */
typedef struct
{
  const char *name;
  const char *synopsis;
  const char *summary;
  GStrv line;      /* the command's name and all after it */
  char **operands; /* set by sol_cli_parse(), as are the next three */
  guint n_operands;
  char *game; /* --game, which every command takes */
  int pick;   /* --pick: which of a tape's saves */
} SolCli;

/* Options of the commands that write a world. */
#define SOL_CLI_OPTION_AS(text)                                                                    \
  {                                                                                                \
    "as", 0, 0, G_OPTION_ARG_STRING, (text),                                                       \
        N_ ("Write this format whatever the extension, such as saved-game or code"), N_ ("FORMAT") \
  }
#define SOL_CLI_OPTION_ALLOW_LOSS(flag)                                                            \
  {                                                                                                \
    "allow-loss", 0, 0, G_OPTION_ARG_NONE, (flag),                                                 \
        N_ ("Write even if the result would play or read differently"), NULL                       \
  }

/* Parses options and counts the operands. Says what is wrong and returns false on wrong usage.
 * `entries` may be NULL; their descriptions are translated here. */
bool sol_cli_parse (SolCli *cli, const GOptionEntry *entries, guint least, guint most);

/* Reads an option's value as a number in range, leaving `value` alone if `text` is NULL. Says what
 * is wrong and returns false on wrong usage. */
bool sol_cli_number (const SolCli *cli, const char *option, const char *text, guint64 least,
                     guint64 most, guint64 *value);

/* Reads "12,41", a cell on the map. Says what is wrong and returns false on wrong usage. */
bool sol_cli_cell (const SolCli *cli, const char *text, SolCell *cell);

/* The same for the cells between two corners. One that is NULL is the map's own. */
bool sol_cli_rectangle (const SolCli *cli, const char *first, const char *last, SolCellSet *cells);

/* The format in which to write a path, or that `as` names if it is not NULL. Says what is wrong
 * and returns NULL on wrong usage. */
const SolFormat *sol_cli_format (const SolCli *cli, const char *path, const char *as);

/* Read or write any format, printing notes, losses and errors. */
SolScenario *sol_cli_load (const SolCli *cli, const char *path);
bool sol_cli_save (const char *path, const SolScenario *scenario, const SolWriteOptions *options);

/* The same without the notes and losses, which name places and lords. */
bool sol_cli_save_secretly (const char *path, const SolScenario *scenario,
                            const SolWriteOptions *options);

/* Print a message and return the status to exit with. */
SolExit sol_cli_fail (const GError *error);
SolExit sol_cli_misuse (const SolCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);

SolExit sol_cli_convert (SolCli *cli);
SolExit sol_cli_describe (SolCli *cli);
SolExit sol_cli_check (SolCli *cli);
SolExit sol_cli_names (SolCli *cli);
SolExit sol_cli_play (SolCli *cli);
SolExit sol_cli_forecast (SolCli *cli);
SolExit sol_cli_solve (SolCli *cli);
SolExit sol_cli_generate (SolCli *cli);
SolExit sol_cli_render (SolCli *cli);
SolExit sol_cli_relic (SolCli *cli);
