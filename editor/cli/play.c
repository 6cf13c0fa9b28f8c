/* solstice-cli play: a game from a script or the keyboard, told in prose or as a trace. */
#include "editor/cli/cli.h"
#include "engine/play/prose.h"
#include "engine/playtest/tales.h"
#include "engine/playtest/thoughts.h"
#include "engine/world/names.h"
#include "io/script.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

typedef struct
{
  SolScenario *scenario;
  SolScript *script;
  SolGame *game;
  bool trace;
  guint n_actions, n_lucks; /* done so far */
} Player;

typedef struct
{
  char *seed, *script, *save, *as;
  gboolean trace, allow_loss;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->seed);
  g_free (options->script);
  g_free (options->save);
  g_free (options->as);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static void
say (char *sentence)
{
  puts (sentence);
  g_free (sentence);
}

static void
say_view (const Player *player)
{
  const guint lord = sol_game_current (player->game);
  g_autofree char *view = sol_tell_view (player->scenario, player->game, lord);
  g_autofree char *time = sol_tell_time (player->game->image.lords[lord].time);

  printf ("%s. %s %s\n", sol_phrase_capitalise (sol_lord_name (player->scenario, lord)).text, view,
          time);
}

static void
hear (const SolEvent *event, gpointer data)
{
  const Player *player = data;

  if (event->kind == SOL_EVENT_SELECTED || event->kind == SOL_EVENT_FACED
      || (event->kind == SOL_EVENT_MOVED && !event->detail))
    say_view (player);
  else if (sol_event_is_news (event))
    say (sol_tell_event (player->scenario, player->game, event));
}

static void
begin (Player *player)
{
  g_autoptr (GString) head = g_string_new (NULL);

  player->script->has_seed = true;
  sol_start_apply (&player->script->start, player->scenario);
  g_free (player->game);
  player->game = sol_game_new (player->scenario, player->script->seed);
  sol_script_append_head (head, player->script);
  if (player->trace)
    fputs (head->str, stdout);
  else
    say_view (player);
}

static void
act (Player *player, SolAction action)
{
  const SolListener listener = { hear, player, .skip_marches = true };
  const GArray *lucks = player->script->lucks;
  g_autoptr (GString) text = g_string_new (NULL);

  for (; player->n_lucks < lucks->len
         && g_array_index (lucks, SolLuck, player->n_lucks).before <= player->n_actions;
       player->n_lucks++)
    {
      sol_random_seed (&player->game->random, g_array_index (lucks, SolLuck, player->n_lucks).seed);
      sol_luck_append (text, g_array_index (lucks, SolLuck, player->n_lucks));
    }
  if (player->trace)
    {
      sol_trace_act (player->game, action, text);
      fputs (text->str, stdout);
      return;
    }

  const SolRefusal refusal = sol_game_act (player->game, action, &listener);
  if (refusal != SOL_ALLOWED)
    say (sol_tell_refusal (player->scenario, player->game, action, refusal));
}

static void
catch_up (Player *player)
{
  for (; player->n_actions < player->script->actions->len; player->n_actions++)
    act (player, g_array_index (player->script->actions, SolAction, player->n_actions));
}

static void
offer (SolAction action, const char *meaning)
{
  g_autoptr (GString) words = g_string_new (NULL);

  sol_action_append (words, action);
  printf ("  %-9s %s\n", words->str, meaning);
}

/* What the lord thinks, and what may be typed now. */
static void
say_state (const Player *player)
{
  SolAction choices[SOL_MAX_CHOICES];
  const guint count = sol_list_choices (player->game, choices);

  for (SolThought thought = 0; thought < SOL_N_THOUGHTS; thought++)
    {
      g_autofree char *text = sol_think (player->scenario, player->game, thought);

      if (text != NULL)
        printf ("%s: %s\n", sol_thought_heading (thought), text);
    }
  for (guint i = 0; i < count; i++)
    if (sol_game_check (player->game, choices[i]) == SOL_ALLOWED)
      {
        g_autofree char *meaning = sol_tell_choice (player->scenario, player->game, choices[i]);

        offer (choices[i], meaning);
      }
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_lord_is_listed (player->scenario, player->game, lord))
      offer (sol_action (SOL_ACTION_LORD, lord),
             sol_phrase_capitalise (sol_lord_name (player->scenario, lord)).text);
}

/* A slip of the fingers costs only that line. */
static void
obey (Player *player, const char *line, guint number)
{
  const bool had_start = player->script->start.set;
  g_autoptr (GError) error = NULL;

  if (strcmp (line, "?") == 0 || g_ascii_strcasecmp (line, "help") == 0)
    say_state (player);
  else if (!sol_script_parse_line (player->script, line, "stdin", number, &error))
    sol_cli_fail (error);
  else if (player->script->start.set != had_start)
    begin (player);
  else
    catch_up (player);
}

static void
play_by_keyboard (Player *player)
{
  g_autofree char *line = NULL;
  size_t room = 0;

  fprintf (
      stderr, "%s\n",
      _ ("Type “face east”, “move” or “night”, or “?” to think and see what else he can do. “quit” stops."));
  for (guint number = 1; player->game->ending == SOL_ENDING_NONE; number++)
    {
      fflush (stdout);
      fputs ("> ", stderr);
      if (getline (&line, &room, stdin) < 0)
        {
          fputc ('\n', stderr);
          return;
        }
      if (g_ascii_strcasecmp (g_strstrip (line), "quit") == 0)
        return;
      obey (player, line, number);
    }
}

static bool
save (const Player *player, const char *path, const SolWriteOptions *how)
{
  g_autoptr (SolScenario) now = g_new (SolScenario, 1);

  sol_game_to_scenario (player->game, player->scenario, now);
  return sol_cli_save (path, now, how);
}

static SolExit
play (SolScenario *scenario, const Options *options, guint64 seed, const SolWriteOptions *how)
{
  const bool typed = options->script == NULL && isatty (STDIN_FILENO);
  const char *path = options->script != NULL ? options->script : "/dev/stdin";
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScript) script = typed ? sol_script_new () : sol_script_load (path, &error);
  Player player = { scenario, script, .trace = options->trace };

  if (script == NULL)
    return sol_cli_fail (error);
  if (options->seed != NULL)
    script->seed = seed;
  begin (&player);
  if (typed)
    play_by_keyboard (&player);
  else
    catch_up (&player);

  const bool done = options->save == NULL || save (&player, options->save, how);

  g_free (player.game);
  return done ? SOL_EXIT_OK : SOL_EXIT_BAD_INPUT;
}

static bool
parse_options (SolCli *cli, Options *options)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
      N_ ("The luck of the game; by default the script’s, or 0"), "N" },
    { "script", 0, 0, G_OPTION_ARG_FILENAME, &options->script,
      N_ ("Read actions from this file, not the keyboard"), N_ ("FILE") },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &options->trace,
      N_ ("Print the bytes that each action changes, not prose"), NULL },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &options->save,
      N_ ("Write the world as it stands at the end"), N_ ("OUT") },
    SOL_CLI_OPTION_AS (&options->as),
    SOL_CLI_OPTION_ALLOW_LOSS (&options->allow_loss),
    G_OPTION_ENTRY_NULL,
  };

  return sol_cli_parse (cli, entries, 1, 1);
}

SolExit
sol_cli_play (SolCli *cli)
{
  g_auto (Options) options = { 0 };
  guint64 seed = 0;

  if (!parse_options (cli, &options)
      || !sol_cli_number (cli, "--seed", options.seed, 0, G_MAXUINT64, &seed))
    return SOL_EXIT_USAGE;

  SolWriteOptions how = { .game = cli->game, .allow_loss = options.allow_loss };

  if (options.save != NULL && (how.format = sol_cli_format (cli, options.save, options.as)) == NULL)
    return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);

  return scenario != NULL ? play (scenario, &options, seed, &how) : SOL_EXIT_BAD_INPUT;
}
