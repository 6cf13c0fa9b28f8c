/* solstice-cli forecast, and the three forms of its report. */
#include "engine/study/forecast/forecast.h"
#include "io/format.h"
#include "tests/forecast/worlds.h"

#include <json-glib/json-glib.h>

static const char *
save (const SolScenario *scenario, const char *name)
{
  const char *path = sol_test_scratch (name);

  g_assert_true (sol_write_file (path, scenario, NULL, NULL, NULL));
  return path;
}

static JsonObject *
parse (const SolTestRun *run)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (run->out, &error);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_no_error (error);
  return json_node_dup_object (root);
}

static JsonObject *
get_lord (JsonObject *report, guint lord)
{
  return json_array_get_object_element (json_object_get_array_member (report, "lords"), lord);
}

static void
test_json (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const SolForecastSettings settings = { .seed = 3, .games = 60, .nights = 12 };
  g_autoptr (SolForecast) forecast = sol_forecast_run (scenario, &settings, NULL, NULL);
  g_autoptr (JsonObject) report =
      parse (sol_test_cli ("forecast", save (scenario, "w.xml"), "--seed", "3", "--games", "60",
                           "--nights", "12", "--json", "--maps", NULL));
  JsonObject *endings = json_object_get_object_member (report, "endings");

  g_assert_cmpint (json_object_get_int_member (report, "games"), ==, 60);
  g_assert_cmpint (json_object_get_int_member (report, "nights_played"), ==,
                   (gint64) forecast->nights_played);
  g_assert_cmpuint (json_object_get_size (endings), ==, 5);
  for (SolEnding ending = 0; ending < 5; ending++)
    g_assert_cmpint (json_object_get_int_member (endings, sol_endings[ending].id), ==,
                     sol_forecast_last (forecast)->endings[ending].games);
  g_assert_true (json_object_has_member (endings, "none"));
  g_assert_true (json_object_has_member (report, "maps_by_night"));
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      JsonArray *nights =
          json_object_get_array_member (get_lord (report, lord), "attacked_by_night");

      g_assert_cmpuint (json_array_get_length (nights), ==, 12);
      for (guint night = 1; night <= 12; night++)
        g_assert_cmpint (json_array_get_int_element (nights, night - 1), ==,
                         forecast->by_night[night].lords[lord][SOL_FATE_ATTACKED].games);
    }
}

static void
test_intervals (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const char *world = save (scenario, "w.xml");
  g_autoptr (JsonObject) report =
      parse (sol_test_cli ("forecast", world, "--games", "40", "--json", NULL));
  JsonArray *steps = json_object_get_array_member (get_lord (report, 0), "attacked_intervals");
  JsonArray *first = json_array_get_array_element (steps, 0);

  g_assert_cmpuint (json_array_get_length (steps), >, 1);
  g_assert_cmpint (json_array_get_int_element (first, 0), ==, 1);
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (first, 2), 0.0876, 0.0001);
  g_assert_nonnull (strstr (sol_test_cli ("forecast", world, "--games", "40", "--csv", NULL)->out,
                            "game,both-dead,,,median-nights,100,,"));
}

static void
test_names_stay_text (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();

  SOL_TEXT_SET (scenario->lords[SOL_LORD_HEIR].name, "=A1,\"é\\");

  const char *world = save (scenario, "w.xml");
  g_autoptr (JsonObject) report =
      parse (sol_test_cli ("forecast", world, "--games", "2", "--json", NULL));
  g_assert_cmpstr (json_object_get_string_member (get_lord (report, SOL_LORD_HEIR), "name"), ==,
                   "=A1,\"é\\");

  const char *csv = sol_test_cli ("forecast", world, "--games", "2", "--csv", NULL)->out;
  g_assert_true (g_str_has_prefix (csv, "kind,name,x,y,figure,night,count,of,value,low,high\r\n"));
  g_assert_nonnull (strstr (csv, "=A1,\"\"é\\\",12,41,dead,1,0,2,0.000000,0.000000,0.657620\r\n"));
  g_assert_null (strstr (csv, "lord,\"="));
}

static void
test_opening (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const char *world = save (scenario, "w.xml"), *script = sol_test_scratch ("opening.txt");

  g_assert_true (g_file_set_contents (script, "lord 0\nhide\nmove\nnight\n", -1, NULL));

  g_autoptr (JsonObject) report =
      parse (sol_test_cli ("forecast", world, "--games", "9", "--player", script, "--json", NULL));
  JsonObject *attacked = json_object_get_object_member (get_lord (report, 0), "attacked");
  g_assert_cmpint (json_object_get_int_member (attacked, "games"), ==, 0);

  const SolTestRun *run = sol_test_cli ("forecast", world, "--script", script, "--nights", "2",
                                        "--seed", "10", "--replay", "4", NULL);
  g_assert_cmpstr (run->out, ==, "# seed 14\nlord 0\nhide\nnight\nnight\n");
}

static void
test_text (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const char *before = save (scenario, "before.xml");
  const SolTestRun *run = sol_test_cli ("forecast", before, "--games", "50", NULL);

  g_assert_nonnull (strstr (run->out, "Left alone, the Free lose "));
  g_assert_nonnull (strstr (run->out, "Lord Blood 21,37"));
  g_assert_cmpstr (run->err, ==, "");

  run = sol_test_cli ("forecast", before, "--games", "2", "--nights", "2", "--player", "war", NULL);
  g_assert_nonnull (strstr (run->out, "Never won: war wins no game"));

  g_autoptr (SolScenario) lost = sol_test_trace_world ("edge-both-dead-first");
  run = sol_test_cli ("forecast", save (lost, "lost.xml"), "--games", "10", NULL);
  g_assert_nonnull (strstr (run->out, "lose at the first dusk."));

  scenario->regiments[0].at = sol_cell (21, 36);
  run = sol_test_cli ("forecast", save (scenario, "after.xml"), "--games", "200", "--nights", "1",
                      "--against", before, NULL);
  g_assert_nonnull (strstr (run->out, "Lord Blood is attacked by night 1: 100% ("));
}

static void
test_misuse (void)
{
  static const char *const wrong[][2] = {
    { "--games", "0" },     { "--games", "ten" },  { "--nights", "10001" }, { "--threads", "-1" },
    { "--player", "wars" }, { "--json", "--csv" }, { "--maps", "--csv" },
  };
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const char *world = save (scenario, "w.xml");

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      const SolTestRun *run = sol_test_cli ("forecast", world, wrong[i][0], wrong[i][1], NULL);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_nonnull (strstr (run->err, wrong[i][0]));
    }
  g_assert_cmpint (sol_test_cli ("forecast", world, "--script", "missing", NULL)->status, ==, 1);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/forecast-command/json", test_json);
  g_test_add_func ("/forecast-command/names-stay-text", test_names_stay_text);
  g_test_add_func ("/forecast-command/intervals", test_intervals);
  g_test_add_func ("/forecast-command/opening", test_opening);
  g_test_add_func ("/forecast-command/text", test_text);
  g_test_add_func ("/forecast-command/misuse", test_misuse);
  return g_test_run ();
}
