/* solstice-cli forecast: plays many games and reports how they go. */
#include "io/report/forecast.h"
#include "editor/cli/cli.h"
#include "io/script.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

typedef struct
{
  char *games, *nights, *seed, *threads, *player, *script, *against, *replay;
  gboolean json, csv, maps;
} Options;

static void
clear_options (Options *options)
{
  char *const texts[] = { options->games,  options->nights, options->seed,    options->threads,
                          options->player, options->script, options->against, options->replay };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static bool
parse_options (SolCli *cli, Options *o)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &o->games, N_ ("How many games to play (1000)"), "N" },
    { "nights", 0, 0, G_OPTION_ARG_STRING, &o->nights, N_ ("The most nights in a game (100)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &o->seed, N_ ("The first game’s seed (0)"), "N" },
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &o->player,
      N_ ("idle, quest, war, both, or a script’s file (idle)"), "P" },
    { "script", 0, 0, G_OPTION_ARG_FILENAME, &o->script,
      N_ ("An opening to play before the player takes over"), N_ ("FILE") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &o->threads, N_ ("How many threads (one a core)"),
      "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &o->json, N_ ("Print JSON"), NULL },
    { "maps", 0, 0, G_OPTION_ARG_NONE, &o->maps, N_ ("Add the heat maps to the JSON"), NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &o->csv, N_ ("Print CSV"), NULL },
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &o->against,
      N_ ("Print what has changed since an earlier scenario"), N_ ("FILE") },
    { "replay", 0, 0, G_OPTION_ARG_STRING, &o->replay, N_ ("Print game G, from 0, as a script"),
      "G" },
    G_OPTION_ENTRY_NULL,
  };

  if (!sol_cli_parse (cli, entries, 1, 1))
    return false;
  if (o->json + o->csv + (o->against != NULL) + (o->replay != NULL) > 1)
    sol_cli_misuse (cli, _ ("give only one of --json, --csv, --against and --replay"));
  else if (o->maps && !o->json)
    sol_cli_misuse (cli, _ ("--maps needs --json"));
  else
    return true;
  return false;
}

/* A player that is none of ours is a script, after which nobody moves. */
static bool
parse_player (const SolCli *cli, Options *options, SolPlayerKind *kind)
{
  *kind = options->player != NULL ? sol_term_find (sol_players, SOL_N_PLAYERS, options->player)
                                  : SOL_PLAYER_IDLE;
  if (*kind < SOL_N_PLAYERS)
    return true;
  *kind = SOL_PLAYER_IDLE;
  if (options->script == NULL && g_file_test (options->player, G_FILE_TEST_EXISTS))
    {
      options->script = g_steal_pointer (&options->player);
      return true;
    }
  sol_cli_misuse (cli, _ ("--player takes idle, quest, war, both or a script’s file, not “%s”"),
                  options->player);
  return false;
}

static bool
parse_count (const SolCli *cli, const char *option, const char *text, guint least, guint most,
             guint *count)
{
  guint64 value = *count;
  const bool good = sol_cli_number (cli, option, text, least, most, &value);

  *count = (guint) value;
  return good;
}

static bool
parse_settings (const SolCli *cli, Options *o, SolForecastSettings *settings, guint *replay)
{
  *settings = (SolForecastSettings){ .games = SOL_FORECAST_GAMES,
                                     .nights = SOL_FORECAST_NIGHTS,
                                     .maps = o->maps };
  return parse_count (cli, "--games", o->games, 1, SOL_FORECAST_MAX_GAMES, &settings->games)
         && parse_count (cli, "--nights", o->nights, 1, SOL_FORECAST_MAX_NIGHTS, &settings->nights)
         && parse_count (cli, "--threads", o->threads, 1, SOL_FORECAST_MAX_THREADS,
                         &settings->threads)
         && parse_count (cli, "--replay", o->replay, 0, SOL_FORECAST_MAX_GAMES - 1, replay)
         && sol_cli_number (cli, "--seed", o->seed, 0, G_MAXUINT64, &settings->seed)
         && parse_player (cli, o, &settings->player);
}

static bool
show_progress (SolForecast *so_far, gpointer data)
{
  fputc ('\r', stderr);
  fprintf (stderr, _ ("Played %u of %u games"), so_far->games, so_far->settings.games);
  return true;
}

static SolForecast *
run (const SolScenario *scenario, const SolForecastSettings *settings)
{
  const bool watched = isatty (STDERR_FILENO);
  SolForecast *forecast =
      sol_forecast_run (scenario, settings, watched ? show_progress : NULL, NULL);

  if (watched)
    fputs ("\r\033[K", stderr);
  return forecast;
}

static char *
write_replay (const SolScenario *scenario, const SolForecastSettings *settings, guint game)
{
  g_autoptr (GArray) actions = sol_forecast_replay (scenario, settings, game);
  const SolRecord record = sol_record (settings->seed + game, actions);

  return sol_record_to_text (&record);
}

static char *
write_changes (const SolCli *cli, const char *path, const SolScenario *scenario,
               const SolForecastSettings *settings)
{
  g_autoptr (SolScenario) earlier = sol_cli_load (cli, path);
  if (earlier == NULL)
    return NULL;

  g_autoptr (SolForecast) before = run (earlier, settings);
  g_autoptr (SolForecast) forecast = run (scenario, settings);
  return sol_forecast_changes_to_text (forecast, before);
}

static char *
write_report (const Options *options, const SolScenario *scenario,
              const SolForecastSettings *settings)
{
  g_autoptr (SolForecast) forecast = run (scenario, settings);

  if (options->json)
    return sol_forecast_to_json (forecast);
  return options->csv ? sol_forecast_to_csv (forecast) : sol_forecast_to_text (forecast);
}

SolExit
sol_cli_forecast (SolCli *cli)
{
  g_auto (Options) options = { 0 };
  g_autoptr (SolScript) opening = NULL;
  g_autoptr (GError) error = NULL;
  SolForecastSettings settings;
  guint replay = 0;

  if (!parse_options (cli, &options) || !parse_settings (cli, &options, &settings, &replay))
    return SOL_EXIT_USAGE;
  if (options.script != NULL && (opening = sol_script_load (options.script, &error)) == NULL)
    return sol_cli_fail (error);
  settings.opening = opening != NULL ? opening->actions : NULL;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;

  g_autofree char *text = options.replay != NULL ? write_replay (scenario, &settings, replay)
                          : options.against != NULL
                              ? write_changes (cli, options.against, scenario, &settings)
                              : write_report (&options, scenario, &settings);
  if (text == NULL)
    return SOL_EXIT_BAD_INPUT;
  fputs (text, stdout);
  return SOL_EXIT_OK;
}
