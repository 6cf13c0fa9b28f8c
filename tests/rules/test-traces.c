/* The engine against games recorded from the 1984 original. */
#include "engine/world/names.h"
#include "io/format.h"
#include "io/script.h"
#include "tests/support/support.h"

#include <string.h>

static GBytes *
load_beside (const char *name, const char *extension)
{
  g_autofree char *path = g_strdup_printf ("tests/traces/%s.%s", name, extension);

  return sol_file_load (sol_test_source (path), NULL);
}

static void
assert_round_trip (const SolImage *image)
{
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);
  g_autoptr (GError) error = NULL;
  SolImage again;

  sol_scenario_init_from_image (scenario, image);

  g_autoptr (GBytes) xml = sol_write_bytes ("state.xml", scenario, NULL, NULL, &error);
  sol_read_bytes (xml, "state.xml", NULL, scenario, NULL, &error);
  g_assert_no_error (error);
  sol_scenario_compile (scenario, &again);
  sol_assert_same_bytes (&again, image, sizeof again);
}

static void
assert_counts_are_true (const SolGame *game)
{
  SolMuster muster;

  for (guint i = 0; i < SOL_N_LORDS + SOL_N_REGIMENTS; i++)
    {
      const SolCell cell = i < SOL_N_LORDS
                               ? game->image.lords[i].at
                               : sol_regiment_cell (game->image.regiments[i - SOL_N_LORDS]);

      sol_game_muster (game, cell, &muster);
      for (SolSide side = 0; side < SOL_N_SIDES && sol_cell_is_on_map (cell); side++)
        g_assert_cmpuint (sol_game_count_armies (game, cell, side), ==, muster.n_forces[side]);
    }
}

/* Every state goes through XML under -m thorough; else the first, the last and one in 150. */
static void
test_replay (gconstpointer name)
{
  g_autoptr (GBytes) trace = load_beside (name, "trace");
  g_autoptr (SolScenario) scenario = sol_test_trace_world (name);
  g_autoptr (SolScript) script =
      sol_script_parse (g_bytes_get_data (trace, NULL), g_bytes_get_size (trace), name, NULL);
  g_autoptr (SolGame) game = sol_game_new (scenario, script->seed);
  g_autoptr (GString) text = g_string_new (NULL);

  sol_script_append_head (text, script);
  for (guint i = 0; i < script->actions->len; i++)
    {
      if (g_test_thorough () || i % 150 == 0)
        assert_round_trip (&game->image);
      sol_trace_act (game, g_array_index (script->actions, SolAction, i), text);
    }
  g_assert_cmpstr (text->str, ==, g_bytes_get_data (trace, NULL));
  assert_round_trip (&game->image);
  assert_counts_are_true (game);
}

static void
test_names (void)
{
  g_auto (GStrv) names = sol_test_traces ();
  guint checked = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) list = load_beside (*name, "names");
      if (list == NULL)
        continue;

      g_autoptr (SolScenario) scenario = sol_test_trace_world (*name);
      g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (list, NULL), "\n", -1);
      for (char **line = lines; *line != NULL && **line != '\0'; line++, checked++)
        {
          char *place = strchr (*line, ' ');
          SolCell cell;

          *place++ = '\0';
          g_assert_true (sol_cell_parse (*line, &cell));
          g_assert_cmpstr (sol_place_name (scenario, cell).text, ==, place);
        }
    }
  g_assert_cmpuint (checked, >=, 4200);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);

  g_auto (GStrv) names = sol_test_traces ();
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/traces/replay/", *name, NULL);

      g_test_add_data_func (path, *name, test_replay);
    }
  g_test_add_func ("/traces/names", test_names);
  return g_test_run ();
}
