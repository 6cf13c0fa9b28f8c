/* The checker: every rule's fault and near miss, fixes, dismissals, noise and the command. */
#include "tests/check/cases.h"

#include <json-glib/json-glib.h>

#include "engine/study/check/codes.h"
#include "engine/study/check/reach.h"
#include "io/format.h"

static const Case *const tables[] = { error_cases, warning_cases, naming_cases };

static void
test_case (gconstpointer data)
{
  const Case *spec = data;
  g_autofree SolScenario *faulty = world_new ();
  g_autofree SolScenario *near = world_new ();

  spec->make (faulty, true);
  spec->make (near, false);
  g_assert_false (has_problem (near, spec->code));
  sol_assert_no_problem (near, SOL_SEVERITY_ERROR);

  g_autoptr (GPtrArray) problems = sol_check (faulty);
  g_autofree char *fatal = sol_check_why_fatal (faulty);
  const SolProblem *problem = find_problem (problems, spec->code);
  g_assert_nonnull (problem);
  g_test_message ("%s", problem->message);
  g_assert_cmpint (fatal != NULL, ==, spec->fatal);
  if (problem->severity == SOL_SEVERITY_WARNING)
    sol_assert_no_problem (faulty, SOL_SEVERITY_ERROR);

  if (g_str_equal (spec->code, "route-blocked") || g_str_equal (spec->code, "lord-of-elsewhere"))
    g_assert_nonnull (problem->fix_label);
  if (sol_problem_fix (problem, faulty))
    {
      g_assert_false (has_problem (faulty, spec->code));
      sol_assert_no_problem (faulty, SOL_SEVERITY_ERROR);
    }
}

static bool
has_case (const char *code)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const Case *spec = tables[i]; spec->code != NULL; spec++)
      if (g_str_equal (spec->code, code))
        return true;
  return false;
}

static void
test_every_code_is_tested_and_explained (void)
{
  g_autofree char *manual = NULL;

  g_assert_true (g_file_get_contents (sol_test_source ("docs/checker.md"), &manual, NULL, NULL));
  for (SolCode code = 0; code < SOL_N_CODES; code++)
    {
      g_autofree char *row = g_strdup_printf ("| `%s` |", sol_codes[code].id);

      if (!has_case (sol_codes[code].id) || strstr (manual, row) == NULL)
        g_error ("%s lacks a test or a row in the manual", sol_codes[code].id);
    }
}

static void
test_sound_worlds (void)
{
  g_autofree SolScenario *small = world_new ();
  g_autofree SolScenario *fresh = sol_scenario_new ();

  sol_assert_no_problem (small, SOL_SEVERITY_WARNING);
  sol_assert_no_problem (fresh, SOL_SEVERITY_WARNING);
}

/* The real game played each of these to the end of its trace. */
static void
test_recorded_worlds_are_not_fatal (void)
{
  g_auto (GStrv) names = sol_test_traces ();

  g_assert_cmpuint (g_strv_length (names), >, 0);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree SolScenario *world = sol_test_trace_world (*name);
      g_autofree char *why = sol_check_why_fatal (world);

      if (why != NULL)
        g_error ("%s: %s", *name, why);
    }
}

static bool
cut_a_pass (SolScenario *world)
{
  g_autoptr (GPtrArray) problems = sol_check (world);
  const SolProblem *problem = find_problem (problems, "route-blocked");

  return problem != NULL && sol_problem_fix (problem, world);
}

static void
test_passes_open_every_route (void)
{
  g_auto (GStrv) names = sol_test_traces ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree SolScenario *world = sol_test_trace_world (*name);

      for (guint cuts = 0; cut_a_pass (world); cuts++)
        g_assert_cmpuint (cuts, <, 2 * SOL_N_PLACES + SOL_N_REGIMENTS);
      g_assert_false (has_problem (world, "route-blocked"));
    }
}

static void
test_export_leaves_house_rules_out (void)
{
  g_autofree SolScenario *world = world_new ();

  world->rules.revenge = true;
  add_regiments (world, NOWHERE_MUCH, 81, SOL_ORDER_WANDER, 0);
  sol_assert_no_problem (world, SOL_SEVERITY_ERROR);

  g_autofree char *why = sol_check_why_fatal (world);
  g_assert_nonnull (strstr (why, "81 enemy armies stand at 30,28"));
}

static void
assert_why_no_win (const SolScenario *world, SolWin win, const char *expected)
{
  g_autofree char *why = sol_check_why_no_win (world, win);

  g_assert_cmpstr (why, ==, expected);
}

static void
test_why_no_win (void)
{
  g_autofree SolScenario *world = world_new ();

  assert_why_no_win (world, SOL_WIN_BY_QUEST, NULL);
  assert_why_no_win (world, SOL_WIN_BY_WAR, NULL);
  wall_in (world, TOWER, 1);
  assert_why_no_win (world, SOL_WIN_BY_QUEST, "Frozen waste keeps Wren from the Ice Crown.");
  assert_why_no_win (world, SOL_WIN_BY_WAR, NULL);
  world->places[SOL_PLACE_DARK_CITADEL].size = 0;
  assert_why_no_win (
      world, SOL_WIN_BY_WAR,
      "Doomdark’s citadel has no men, and only a garrison that is beaten changes hands.");
}

static guint
count_problems (const SolScenario *world)
{
  g_autoptr (GPtrArray) problems = sol_check (world);

  return problems->len;
}

static void
test_a_stack_is_one_problem (void)
{
  g_autofree SolScenario *world = world_new ();

  add_regiments (world, NOWHERE_MUCH, 20, SOL_ORDER_HUNT, SOL_N_LORDS);
  add_regiments (world, LAKE, 1, SOL_ORDER_HUNT, SOL_N_LORDS);

  g_autoptr (GPtrArray) problems = sol_check (world);
  const SolProblem *stack = problems->pdata[0];
  g_assert_cmpuint (problems->len, ==, 2);
  g_assert_nonnull (strstr (stack->message, "19 more regiments"));
  g_assert_true (sol_problem_fix (stack, world));
  g_assert_cmpuint (count_problems (world), ==, 1);
}

static void
test_lord_comes_ashore (void)
{
  g_autofree SolScenario *world = world_new ();

  world->lords[SOL_N_COMPANIONS].record.at = NOWHERE_MUCH;
  sol_scenario_set (world, SOL_LAYER_TERRAIN, NOWHERE_MUCH, SOL_TERRAIN_WASTES);

  g_autoptr (GPtrArray) problems = sol_check (world);
  g_assert_true (sol_problem_fix (find_problem (problems, "lord-unreachable"), world));
  g_assert_false (has_problem (world, "lord-unreachable"));
}

/* What only follows from another problem, or can never come to pass, is not told. */
static void
test_no_echoes (void)
{
  g_autofree SolScenario *walled = world_new ();
  g_autofree SolScenario *won = world_new ();
  g_autofree SolScenario *nameless = world_new ();

  wall_in (walled, COMPANY, 1);
  g_assert_true (has_problem (walled, "lord-walled-in"));
  g_assert_false (has_problem (walled, "lord-unreachable"));

  add_regiments (won, DARK_CITADEL, 40, SOL_ORDER_WANDER, 0);
  won->places[SOL_PLACE_DARK_CITADEL].race = SOL_RACE_FREE;
  g_assert_true (has_problem (won, "over-at-first-dusk"));
  g_assert_false (has_problem (won, "battle-too-big"));

  nameless->lords[LORD_OF_GARD].record.word = 200;
  g_assert_true (has_problem (nameless, "lord-unnamed"));
  g_assert_cmpuint (count_problems (nameless), ==, 1);
}

/* A regiment on a wall of ice is a way through it, but only if it stays there. */
static void
test_gate_in_the_ice (void)
{
  g_autofree SolScenario *world = world_new ();

  paint (world, SOL_LAYER_TERRAIN, sol_cell (0, 22), sol_cell (63, 22), SOL_TERRAIN_WASTES);
  world->regiments[0] =
      (SolRegiment){ sol_cell (50, 22), SOL_ORDER_GO_TO, SOL_PLACE_DARK_CITADEL, .size = 5 };

  g_autoptr (GPtrArray) problems = sol_check (world);
  g_assert_null (find_problem (problems, "no-win"));
  g_assert_nonnull (strstr (find_problem (problems, "crown-unreachable")->message, "to attack"));

  world->regiments[0].order = SOL_ORDER_WANDER;

  g_assert_true (has_problem (world, "no-win"));
}

static guint
count_warnings (const SolScenario *world)
{
  g_autoptr (GPtrArray) problems = sol_check (world);

  return sol_problems_count (problems, SOL_SEVERITY_WARNING);
}

static void
test_dismissal (void)
{
  g_autofree SolScenario *world = world_new ();
  const char *path = sol_test_scratch ("dismissed.xml");

  world->lords[LORD_OF_GARD].record.recruited_by = 0;
  world->lords[SOL_LORD_FIRST_DESTROYER].record.recruited_by = 0;
  g_autofree SolScenario *before = sol_scenario_copy (world);
  g_autoptr (GPtrArray) problems = sol_check (world);
  g_assert_cmpuint (problems->len, ==, 2);
  g_assert_true (sol_problem_dismiss (problems->pdata[0], world, true));
  g_assert_cmpuint (count_warnings (world), ==, 1);

  /* It follows the lord to another slot, and into a file. */
  g_autofree SolScenario *moved = sol_scenario_copy (world);
  sol_scenario_swap_lords (moved, LORD_OF_GARD, 9);
  g_assert_true (sol_write_file (path, moved, NULL, NULL, NULL));
  g_autofree SolScenario *loaded = sol_test_load (path);
  g_assert_cmpuint (count_warnings (loaded), ==, 1);
  g_assert_null (strstr (sol_test_cli ("check", path, NULL)->out, "Lord of Gard"));
  g_assert_nonnull (
      strstr (sol_test_cli ("check", path, "--all", NULL)->out, "dismissed: The Lord of Gard"));

  g_assert_true (sol_problem_dismiss (problems->pdata[0], world, false));
  g_assert_true (sol_scenario_equal (world, before));
}

static void
test_dismissal_limits (void)
{
  g_autofree SolScenario *world = world_new ();

  world->current_lord = 40;
  world->lords[LORD_OF_GARD].record.recruited_by = 0;
  SOL_TEXT_SET (world->dismissed[0], "current-lord-out-of-range");
  for (guint i = 1; i < SOL_MAX_DISMISSED; i++)
    g_snprintf (world->dismissed[i], SOL_NAME_SIZE, "stray-cell:%u", i);

  g_autoptr (GPtrArray) problems = sol_check (world);
  g_assert_cmpuint (sol_problems_count (problems, SOL_SEVERITY_ERROR), ==, 1);
  g_assert_false (sol_problem_dismiss (problems->pdata[0], world, true));

  /* A full list gives up the warnings that are no longer given. */
  g_assert_true (sol_problem_dismiss (problems->pdata[1], world, true));
  g_assert_cmpstr (world->dismissed[1], ==, "lord-unrecruitable:Gard");
  g_assert_cmpstr (world->dismissed[2], ==, "");
}

/* Any bytes are checked, and any fix applied, without harm. */
static void
test_noise (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1984);

  for (guint round = 0; round < (g_test_thorough () ? 2000 : 30); round++)
    {
      g_autofree SolScenario *world = sol_test_noise (rand);
      SolRecruitment recruits[SOL_N_LORDS];

      world->rules.revenge = world->rules.relics = round % 3 == 1;
      world->places[SOL_PLACE_DARK_CITADEL].race = SOL_RACE_DOOMDARK;
      for (guint i = 0; i < SOL_N_PLACES && round % 2 == 1; i++)
        {
          world->places[i].at = sol_cell (world->places[i].at.x % 64, world->places[i].at.y % 63);
          world->lords[i % SOL_N_LORDS].record.at = world->places[i].at;
          world->places[i].left %= SOL_N_PLACES;
          world->places[i].right %= SOL_N_PLACES;
        }
      sol_reach_recruit_days (world, recruits);

      g_autoptr (GPtrArray) problems = sol_check (world);
      g_assert_cmpuint (sol_problems_count (problems, SOL_SEVERITY_ERROR), >, 0);
      for (guint i = 0; i < problems->len; i++)
        {
          g_autofree SolScenario *draft = sol_scenario_copy (world);
          const SolProblem *problem = problems->pdata[i];

          g_assert_true (g_utf8_validate (problem->message, -1, NULL));
          if ((i % 16 == round % 16 || problem->naming) && sol_problem_fix (problem, draft))
            g_assert_false (sol_scenario_equal (draft, world));
        }
    }
}

static void
test_days (void)
{
  g_autofree SolScenario *world = world_new ();
  SolRecruitment recruits[SOL_N_LORDS];
  guint16 days[SOL_N_CELLS];

  /* A rider makes eight cells a day, and a man on foot four. */
  sol_reach_travel_days (world, 0, days);
  g_assert_cmpuint (days[sol_cell_index (sol_cell (18, 40))], ==, 1);
  g_assert_cmpuint (days[sol_cell_index (sol_cell (19, 40))], ==, 2);
  g_assert_cmpuint (days[sol_cell_index (sol_cell (0, 1))], ==, 0);
  world->lords[0].record.horse = 0;
  sol_reach_travel_days (world, 0, days);
  g_assert_cmpuint (days[sol_cell_index (sol_cell (19, 40))], ==, 3);

  /* Gard is met on day 2, and rides 20 cells, five of them diagonal, from that morning. */
  world->lords[LORD_OF_GARD].record.recruits = 2;
  world->lords[SOL_LORD_FIRST_DESTROYER].record.recruited_by = 2;
  add_lord (world, 9, HERMIT, "")->recruited_by = 4;
  sol_reach_recruit_days (world, recruits);
  g_assert_cmpuint (recruits[LORD_OF_GARD].day, ==, 2);
  g_assert_cmpuint (recruits[SOL_LORD_FIRST_DESTROYER].day, ==, 4);
  g_assert_cmpuint (recruits[SOL_LORD_FIRST_DESTROYER].by, ==, LORD_OF_GARD);
  g_assert_cmpuint (recruits[9].day, ==, 0);
}

static void
test_command (void)
{
  g_autofree SolScenario *world = world_new ();
  const char *path = sol_test_scratch ("world.xml");

  world->lords[0].record.carries = SOL_OBJECT_NOTHING;
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  const SolTestRun *run = sol_test_cli ("check", path, NULL);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (
      g_pattern_match_simple ("*world.xml:10,40: warning: *[no-ring]\n*: 1 warning\n", run->out));

  SOL_TEXT_SET (world->lords[SOL_LORD_HEIR].name, "W\"ren\\");
  world->lords[SOL_LORD_HEIR].record.hidden = 1;
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  run = sol_test_cli ("check", path, "--json", NULL);
  g_assert_cmpint (run->status, ==, 1);

  g_autoptr (JsonNode) root = json_from_string (run->out, NULL);
  JsonObject *report = json_node_get_object (root);
  JsonObject *first =
      json_array_get_object_element (json_object_get_array_member (report, "problems"), 0);
  g_assert_cmpint (json_object_get_int_member (report, "errors"), ==, 1);
  g_assert_cmpstr (json_object_get_string_member (first, "code"), ==, "stuck-hidden");
  g_assert_cmpstr (json_object_get_string_member (first, "severity"), ==, "error");
  g_assert_cmpstr (json_object_get_string_member (first, "name"), ==, "W\"ren\\");

  g_assert_cmpint (sol_test_cli ("check", NULL)->status, ==, 2);
  g_assert_cmpint (sol_test_cli ("check", sol_test_scratch ("none.xml"), NULL)->status, ==, 1);
}

/* A companion has no will of his own, whatever side a file puts him on. */
static void
test_no_feud_with_a_companion (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  scenario->rules.revenge = true;
  scenario->lords[2].record.command = SOL_COMMAND_NONE;
  scenario->lords[2].will = (SolWill){ .dark = true, .vital = true };

  g_autofree char *why = sol_check_why_no_win (scenario, SOL_WIN_BY_FEUD);

  g_assert_cmpstr (why, ==, "There is no enemy lord whose death ends the game.");
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/check/sound-worlds", test_sound_worlds);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const Case *spec = tables[i]; spec->code != NULL; spec++)
      {
        g_autofree char *path = g_strdup_printf ("/check/%s/%s", spec->code, spec->name);

        g_test_add_data_func (path, spec, test_case);
      }
  g_test_add_func ("/check/every-code", test_every_code_is_tested_and_explained);
  g_test_add_func ("/check/recorded-worlds", test_recorded_worlds_are_not_fatal);
  g_test_add_func ("/check/export", test_export_leaves_house_rules_out);
  g_test_add_func ("/check/why-no-win", test_why_no_win);
  g_test_add_func ("/check/stack", test_a_stack_is_one_problem);
  g_test_add_func ("/check/no-echoes", test_no_echoes);
  g_test_add_func ("/check/lord-comes-ashore", test_lord_comes_ashore);
  g_test_add_func ("/check/gate", test_gate_in_the_ice);
  g_test_add_func ("/check/dismissal", test_dismissal);
  g_test_add_func ("/check/dismissal-limits", test_dismissal_limits);
  g_test_add_func ("/check/noise", test_noise);
  g_test_add_func ("/check/days", test_days);
  g_test_add_func ("/check/command", test_command);
  g_test_add_func ("/check/passes-open-every-route", test_passes_open_every_route);
  g_test_add_func ("/check/no-feud-with-a-companion", test_no_feud_with_a_companion);
  return g_test_run ();
}
