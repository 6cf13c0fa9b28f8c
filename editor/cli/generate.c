/* solstice-cli generate: makes a new world, or runs a task on one. */
#include "editor/cli/cli.h"
#include "engine/generate/tasks.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

/* The settings besides the knobs. The preset is first, as the others change it. */
static const struct
{
  const char *id, *help, *value;
} choices[] = {
  { "preset", N_ ("Start from kingdoms, continent, archipelago or maze (kingdoms)"), N_ ("NAME") },
  { "seed", N_ ("The same seed and settings give the same world (a fresh one)"), "N" },
  { "difficulty", N_ ("Measure and meet easy, fair, hard or brutal (any)"), N_ ("LEVEL") },
  { "landmarks",
    N_ ("Put the tower and the lake anywhere, or in their classic cells (classic for a format that cannot move them)"),
    N_ ("WHERE") },
};

enum
{
  N_CHOICES = G_N_ELEMENTS (choices),
  N_SETTINGS = N_CHOICES + SOL_N_KNOBS,
  N_FLAGS = 6,
};

typedef struct
{
  char *texts[N_SETTINGS];
  char *as, *from, *task, *within;
  gboolean secret, allow_loss;
  GOptionEntry entries[N_SETTINGS + N_FLAGS + 1];
} Options;

static void
clear_options (Options *options)
{
  for (guint i = 0; i < N_SETTINGS; i++)
    g_free (options->texts[i]);
  g_free (options->as);
  g_free (options->from);
  g_free (options->task);
  g_free (options->within);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static void
list_options (Options *options)
{
  const GOptionEntry flags[N_FLAGS] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &options->from,
      N_ ("Work on this world instead of starting from nothing"), N_ ("FILE") },
    { "task", 0, 0, G_OPTION_ARG_STRING, &options->task,
      N_ ("With --from: finish, islands, passes, relief, populate, name or war (finish)"),
      N_ ("TASK") },
    { "within", 0, 0, G_OPTION_ARG_STRING, &options->within,
      N_ ("With --from: change only the rectangle between two cells"), "X,Y:X,Y" },
    { "secret", 0, 0, G_OPTION_ARG_NONE, &options->secret,
      N_ ("Print nothing that gives the world away"), NULL },
    SOL_CLI_OPTION_AS (&options->as),
    SOL_CLI_OPTION_ALLOW_LOSS (&options->allow_loss),
  };
  GOptionEntry *entry = options->entries;

  for (guint i = 0; i < N_CHOICES; i++)
    *entry++ = (GOptionEntry){
      choices[i].id,   0, 0, G_OPTION_ARG_STRING, &options->texts[i], choices[i].help,
      choices[i].value
    };
  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    *entry++ = (GOptionEntry){ sol_knobs[knob].id,
                               0,
                               0,
                               G_OPTION_ARG_STRING,
                               &options->texts[N_CHOICES + knob],
                               sol_knobs[knob].help,
                               knob < SOL_N_ISLAND_KNOBS ? N_ ("N[~SPREAD]") : N_ ("PERCENT") };
  memcpy (entry, flags, sizeof flags);
}

static bool
read_recipe (const Options *options, const SolFormat *format, SolRecipe *recipe, GError **error)
{
  recipe->seed = g_random_int ();
  recipe->classic_landmarks = format == &sol_format_bin || format == sol_format_for_id ("code");
  sol_recipe_use_preset (recipe, SOL_PRESET_KINGDOMS);
  for (guint i = 0; i < N_SETTINGS; i++)
    if (options->texts[i] != NULL
        && !sol_recipe_set (recipe, options->entries[i].long_name, options->texts[i], error))
      return false;
  return true;
}

/* These two say what is wrong and return false on wrong usage. */

static bool
read_task (const SolCli *cli, const Options *options, SolTask *task)
{
  *task = options->from != NULL ? SOL_TASK_FINISH : SOL_TASK_WORLD;
  if (options->from == NULL && (options->task != NULL || options->within != NULL))
    {
      sol_cli_misuse (cli, _ ("--task and --within need a world to work on; add --from FILE"));
      return false;
    }
  if (options->task == NULL)
    return true;
  for (; *task < SOL_N_TASKS; (*task)++)
    if (g_ascii_strcasecmp (options->task, sol_tasks[*task].id) == 0)
      return true;
  sol_cli_misuse (
      cli, _ ("--task takes finish, islands, passes, relief, populate, name or war, not “%s”"),
      options->task);
  return false;
}

static bool
read_within (const SolCli *cli, const char *text, SolCellSet *within)
{
  if (text == NULL)
    return true;

  g_auto (GStrv) corners = g_strsplit (text, ":", 2);
  if (g_strv_length (corners) != 2)
    {
      sol_cli_misuse (cli, _ ("--within takes two cells, as in 0,1:31,30, not “%s”"), text);
      return false;
    }
  return sol_cli_rectangle (cli, corners[0], corners[1], within);
}

SolExit
sol_cli_generate (SolCli *cli)
{
  g_auto (Options) options = { 0 };
  g_autoptr (GError) error = NULL;
  SolRecipe recipe = { 0 };
  SolCellSet within = { 0 };
  SolTask task;

  list_options (&options);
  if (!sol_cli_parse (cli, options.entries, 1, 1) || !read_task (cli, &options, &task)
      || !read_within (cli, options.within, &within))
    return SOL_EXIT_USAGE;

  const char *out = cli->operands[0];
  const SolWriteOptions how = { .format = sol_cli_format (cli, out, options.as),
                                .game = cli->game,
                                .allow_loss = options.allow_loss };
  if (how.format == NULL)
    return SOL_EXIT_USAGE;
  if (!read_recipe (&options, how.format, &recipe, &error))
    return sol_cli_misuse (cli, "%s", error->message);

  g_autofree char *hint = sol_recipe_hint (&recipe);
  if (hint != NULL && sol_task_uses (task, SOL_KNOB_CORRECTIONS))
    fprintf (stderr, "%s\n", hint);

  g_autoptr (SolScenario) world =
      options.from != NULL ? sol_cli_load (cli, options.from) : g_new (SolScenario, 1);
  if (world == NULL)
    return SOL_EXIT_BAD_INPUT;
  if (!sol_task_run (task, world, &recipe, &within, NULL, &error))
    return sol_cli_fail (error);
  if (options.secret)
    return sol_cli_save_secretly (out, world, &how) ? SOL_EXIT_OK : SOL_EXIT_BAD_INPUT;
  if (!sol_cli_save (out, world, &how))
    return SOL_EXIT_BAD_INPUT;
  printf (_ ("%s, from seed %llu\n"),
          task == SOL_TASK_WORLD ? world->title : _ (sol_tasks[task].label),
          (unsigned long long) recipe.seed);
  return SOL_EXIT_OK;
}
