/* solstice-cli: finds the command and runs it. */
#include "editor/cli/cli.h"
#include "io/translations.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

typedef struct
{
  const char *name;
  SolExit (*run) (SolCli *cli);
  const char *synopsis;
  const char *summary;
} Command;

static const Command commands[] = {
  { "convert", sol_cli_convert, N_ ("IN OUT"), N_ ("Write a world in another format") },
  { "describe", sol_cli_describe, N_ ("FILE (X,Y… | --all)"), N_ ("Name cells as the game does") },
  { "check", sol_cli_check, N_ ("FILE"), N_ ("Find what would break or spoil the game") },
  { "names", sol_cli_names, N_ ("FILE"), N_ ("List a world’s names, or fix them") },
  { "play", sol_cli_play, N_ ("FILE"), N_ ("Play from a script or the keyboard") },
  { "forecast", sol_cli_forecast, N_ ("FILE"), N_ ("Play many games and report the odds") },
  { "solve", sol_cli_solve, N_ ("FILE"), N_ ("Search for a win and print its script") },
  { "generate", sol_cli_generate, N_ ("OUT"), N_ ("Make a new world") },
  { "render", sol_cli_render, N_ ("FILE OUT"), N_ ("Draw the map or a landscape") },
  { "relic", sol_cli_relic, N_ ("WORD LINK [SPELL-WORD SPELL-LINK CHARGES]"),
    N_ ("Describe a raw enchantment record") },
};

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: solstice-cli COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-10s%s\n", commands[i].name, _ (commands[i].summary));
  fprintf (stream, "\n%s\n", _ ("“solstice-cli COMMAND --help” lists a command’s options."));
}

static SolExit
run (const Command *command, char **line)
{
  SolCli cli = { command->name, _ (command->synopsis), _ (command->summary),
                 .line = g_strdupv (line) };
  const SolExit status = command->run (&cli);

  g_strfreev (cli.line);
  g_free (cli.game);
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  fprintf (stderr, _ ("solstice-cli: the output could not be written: %s\n"), g_strerror (errno));
  return SOL_EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";

  sol_translations_init ();
  g_set_prgname ("solstice-cli");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (name, commands[i].name) == 0)
      return run (&commands[i], argv + 1);

  if (strcmp (name, "--version") == 0)
    puts ("solstice-cli " SOL_VERSION);
  else if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    print_usage (stdout);
  else
    {
      if (argc > 1)
        fprintf (stderr, _ ("solstice-cli: there is no command “%s”\n"), name);
      print_usage (stderr);
      return SOL_EXIT_USAGE;
    }
  return SOL_EXIT_OK;
}
