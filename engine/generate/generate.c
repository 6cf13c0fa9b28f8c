/* Runs the stages in order, and lets out only a world that passes the checker. */
#include "engine/generate/work.h"

#include "engine/study/check/check.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/world/names.h"

enum
{
  ATTEMPTS = 12,
  MEASURED_ATTEMPTS = 4,
};

static bool (*const stages_in_order[]) (SolWork *work, GError **error) = {
  sol_stage_islands, sol_stage_passes,  sol_stage_relief, sol_stage_landmarks, sol_stage_features,
  sol_stage_lords,   sol_stage_objects, sol_stage_names,  sol_stage_war,
};

G_STATIC_ASSERT ((1 << G_N_ELEMENTS (stages_in_order)) - 1 == SOL_STAGES_ALL);

bool
sol_work_show (SolWork *work, GError **error)
{
  if (work->watcher == NULL || work->watcher->watch (work->world, work->stage, work->watcher->data))
    return true;
  g_set_error_literal (error, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_BROKEN_OFF,
                       _ ("The run was broken off."));
  return false;
}

bool
sol_work_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_IMPOSSIBLE,
                                                format, arguments));
  va_end (arguments);
  return false;
}

/* Each stage has a stream of its own, so that a setting changes nothing before its stage and little
 * after. */
static bool
run (SolWork *work, SolStages stages, guint attempt, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (stages_in_order); i++)
    if (stages >> i & 1)
      {
        const guint64 salt = (attempt * 16 + i) * G_GUINT64_CONSTANT (0xD1342543DE82EF95);

        work->stage = 1 << i;
        sol_random_seed (&work->random, work->recipe->seed ^ salt);
        if (!stages_in_order[i](work, error) || !sol_work_show (work, error))
          return false;
      }
  return true;
}

/* Like the names in it, this is part of the world, and so the same in every locale. */
static void
write_story (SolScenario *world)
{
  const SolPlace *home = &world->places[SOL_PLACE_HOME_CITADEL];
  const SolPlace *dark = &world->places[SOL_PLACE_DARK_CITADEL];
  const char *realm = world->domains[sol_scenario_get (world, SOL_LAYER_DOMAIN, home->at)].name;
  g_autofree char *title = g_strdup_printf ("The War for %s", realm);
  g_autofree char *briefing = g_strdup_printf (
      "Doomdark’s hosts are marching from %s upon %s. Raise the lords and storm his citadel, or send Morkin to take the Ice Crown from %s and cast it into %s.",
      sol_place_name (world, dark->at).text, sol_place_name (world, home->at).text,
      sol_place_name (world, world->tower).text, sol_place_name (world, world->lake).text);

  SOL_TEXT_SET (world->title, home->used && *realm != '\0' ? title : "");
  SOL_TEXT_SET (world->briefing, home->used && dark->used ? briefing : "");
}

/* A title or briefing that the generator wrote follows the new names. An author's stays. */
static void
retell_story (SolScenario *world, const SolScenario *before)
{
  g_autoptr (SolScenario) told = sol_scenario_copy (before);

  write_story (told);
  write_story (world);
  if (!g_str_equal (told->title, before->title))
    SOL_TEXT_SET (world->title, before->title);
  if (!g_str_equal (told->briefing, before->briefing))
    SOL_TEXT_SET (world->briefing, before->briefing);
}

bool
sol_generate_stages (SolScenario *scenario, const SolRecipe *recipe, SolStages stages,
                     const SolCellSet *within, const SolWatcher *watcher, GError **error)
{
  g_autoptr (SolScenario) world = sol_scenario_copy (scenario);
  SolWork work = { .world = world, .recipe = recipe, .watcher = watcher };

  if (within == NULL || sol_cell_set_is_empty (within))
    sol_cell_set_fill (&work.within);
  else
    work.within = *within;
  if (!run (&work, stages, 0, error))
    return false;
  if ((stages & SOL_STAGES_POPULATE) != 0)
    sol_naming_fix (world, &work.within);
  retell_story (world, scenario);
  sol_scenario_settle (scenario, world);
  *scenario = *world;
  return true;
}

/* Warnings fail it too, unless it is `lenient`. */
static bool
vet (const SolWork *work, bool lenient, GError **error)
{
  const SolScenario *world = work->world;
  g_autoptr (GPtrArray) problems = sol_check (world);
  g_autofree char *no_quest = sol_check_why_no_win (world, SOL_WIN_BY_QUEST);

  if (no_quest == NULL
      && (lenient ? sol_problems_count (problems, SOL_SEVERITY_ERROR) : problems->len) == 0)
    return true;

  g_autofree char *blame = sol_recipe_blame (work->recipe, SOL_N_KNOBS);
  return sol_work_fail (
      error, _ ("These settings give no sound world. %s %s"),
      no_quest != NULL ? no_quest : ((const SolProblem *) problems->pdata[0])->message, blame);
}

static bool
attempt_world (SolWork *work, guint attempt, bool lenient, GError **error)
{
  sol_scenario_clear (work->world);
  work->world->tower = work->world->lake = SOL_NOWHERE;
  work->passes = (SolCellSet){ 0 };
  return run (work, SOL_STAGES_ALL, attempt, error) && vet (work, lenient, error);
}

bool
sol_generate (SolScenario *scenario, const SolRecipe *recipe, const SolWatcher *watcher,
              GError **error)
{
  g_autoptr (SolScenario) world = g_new (SolScenario, 1);
  SolWork work = { .world = world, .recipe = recipe, .watcher = watcher, .from_nothing = true };
  const guint attempts = recipe->difficulty == SOL_DIFFICULTY_ANY ? ATTEMPTS : MEASURED_ATTEMPTS;

  sol_cell_set_fill (&work.within);
  for (guint attempt = 0;; attempt++)
    {
      g_autoptr (GError) failure = NULL;

      if (attempt_world (&work, attempt, attempt >= attempts / 2, &failure))
        break;
      if (attempt + 1 == attempts
          || g_error_matches (failure, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_BROKEN_OFF))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return false;
        }
    }
  write_story (world);
  sol_recipe_record (recipe, world);
  *scenario = *world;
  return true;
}
