/* Tiled maps in and out. */
#include "tests/spectrum/fixtures.h"
#include "tests/tiled/samples.h"

/* Every value of every layer, with no more strongholds than have garrisons. */
static SolScenario *
patchwork (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (66);
  SolScenario *world = sol_scenario_new ();

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const guint8 terrain = (guint8) g_rand_int_range (rand, 0, SOL_N_TERRAINS);
      guint8 *old = &world->layers[SOL_LAYER_TERRAIN][i];

      if (*old == SOL_TERRAIN_PLAINS && terrain != SOL_TERRAIN_ARMY
          && !sol_terrain_is_stronghold (terrain))
        *old = terrain;
      world->layers[SOL_LAYER_OBJECT][i] = (guint8) g_rand_int_range (rand, 0, SOL_N_OBJECTS);
      world->layers[SOL_LAYER_DOMAIN][i] = (guint8) g_rand_int_range (rand, 0, SOL_N_DOMAINS);
      world->layers[SOL_LAYER_SEPARATOR][i] = (guint8) g_rand_int_range (rand, 0, 2);
    }
  return world;
}

static SolScenario *
read_map (GBytes *bytes, SolReport *report)
{
  SolScenario *scenario = g_new0 (SolScenario, 1);
  g_autoptr (GError) error = NULL;

  sol_read_bytes (bytes, sol_test_scratch ("map.tmx"), NULL, scenario, report, &error);
  g_assert_no_error (error);
  return scenario;
}

static void
assert_land (GBytes *bytes, const SolScenario *world, SolReport *report)
{
  g_autoptr (SolScenario) read = read_map (bytes, report);

  sol_assert_same_bytes (read->layers, world->layers, sizeof read->layers);
}

/* The first `old` in a map becomes `new`. */
static GBytes *
edit (GBytes *bytes, const char *old, const char *new)
{
  GString *text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free_to_bytes (text);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "csv", "base64", "zlib", "gzip", "zstd", "tiles" };
  g_autoptr (SolScenario) world = patchwork ();

  for (guint i = 0; i < 2 * G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) map = sample_map (world, encodings[i / 2], i % 2);
      g_autoptr (SolReport) report = sol_report_new ();

      assert_land (map, world, report);
      g_assert_false (fixture_says (report->notes, "left out"));
    }
}

static void
test_external_tileset (void)
{
  static const char tsx[] = "<tileset name=\"things\"/>";
  g_autoptr (GBytes) tileset = g_bytes_new_static (tsx, strlen (tsx));
  g_autoptr (SolScenario) world = patchwork ();
  g_autoptr (GBytes) embedded = sample_map (world, "csv", false);
  g_autoptr (GBytes) beside = edit (embedded, "name=\"things\"", "source=\"terrain.tsx\"");
  g_autoptr (GBytes) missing = edit (beside, "name=\"areas\"", "source=\"../lost/set.tsx\"");

  fixture_file ("terrain.tsx", tileset);
  assert_land (missing, world, NULL);
}

static void
test_misfits (void)
{
  g_autoptr (SolScenario) world = patchwork ();
  g_autoptr (GBytes) plain = sample_map (world, "csv", true);
  g_autoptr (GBytes) map = edit (
      plain, "</map>",
      "<group><layer name=\"Tunnels\"><data encoding=\"csv\">"
      "<chunk x=\"5\" y=\"5\" width=\"4\" height=\"1\">138,0,138,147</chunk></data></layer></group>"
      "<layer name=\"things\"><data encoding=\"csv\">"
      "<chunk x=\"0\" y=\"5\" width=\"3\" height=\"1\">145,161,3</chunk></data></layer>"
      "<objectgroup name=\"Labels\"><object/></objectgroup></map>");
  g_autoptr (SolReport) report = sol_report_new ();

  assert_land (map, world, report);
  g_assert_true (fixture_says (report->notes, "“Tunnels”: 3 tiles have no meaning"));
  g_assert_true (fixture_says (report->notes, "“things”: 2 tiles have no meaning"));
  g_assert_true (fixture_says (report->notes, "“things”: 1 tile lies outside"));
  g_assert_true (fixture_says (report->notes, "“Labels”: 1 object"));
}

static void
test_refusals (void)
{
  static const char *const faults[][3] = {
    { "height=\"63\" inf", "height=\"98\" inf", "map.tmx:2: The map is 66 by 98" },
    { "orthogonal", "isometric", "Orthogonal" },
    { "\"Terrain\"", "\"Ground\"", "no tile layer called “Terrain”" },
    { "\"csv\"", "\"hex\"", "encoding “hex”" },
    { "0,0,", "0,", "map.tmx:8: The layer “Domain” is damaged" },
    { "0,0,", "0,x,", "is damaged" },
    { "</map>", "", "cut off" },
    { "<map", "<!DOCTYPE map [<!ENTITY a \"b\">]><map", "DOCTYPE" },
    { "\"Domain\" width=\"66\" height=\"63\"", "\"a\" width=\"9999\" height=\"9999\"", "16 MiB" },
  };
  g_autoptr (SolScenario) world = sol_scenario_new ();
  g_autoptr (GBytes) good = sample_map (world, "csv", false);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GBytes) bad = edit (good, faults[i][0], faults[i][1]);

      assert_unreadable ("map.tmx", bad, SOL_IO_ERROR_DAMAGED, faults[i][2]);
    }
}

static void
test_strongholds_are_manned (void)
{
  g_autoptr (SolScenario) world = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();
  const SolCell north = sol_cell (30, 10), south = sol_cell (30, 55);

  sol_scenario_set (world, SOL_LAYER_TERRAIN, north, SOL_TERRAIN_KEEP);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, south, SOL_TERRAIN_KEEP);
  memset (world->layers[SOL_LAYER_TERRAIN] + sol_cell_index (sol_cell (0, 58)), SOL_TERRAIN_KEEP,
          103);

  g_autoptr (GBytes) map = sample_map (world, "zlib", false);
  g_autoptr (SolScenario) read = read_map (map, report);

  g_assert_cmpint (read->places[sol_scenario_stronghold_at (read, north)].race, ==,
                   SOL_RACE_DOOMDARK);
  g_assert_cmpint (read->places[sol_scenario_stronghold_at (read, south)].race, ==, SOL_RACE_FREE);
  g_assert_true (fixture_says (report->notes, "5 strongholds got none"));
}

/* As its scenario file would bring it back. */
static SolScenario *
full_world (void)
{
  g_autoptr (SolScenario) world = patchwork ();

  fixture_rename (world);
  SOL_TEXT_SET (world->domains[3].name, "<A & \"B\">");
  SOL_TEXT_SET (world->briefing, "Two\nlines ]]> & more");
  world->rules.revenge = true;
  sol_scenario_set (world, SOL_LAYER_MIST, sol_cell (3, 3), 1);
  return sol_test_load (fixture_export ("world.xml", world, NULL));
}

static void
test_round_trip (void)
{
  g_autoptr (SolScenario) world = full_world ();
  g_autoptr (GBytes) map = fixture_bytes (fixture_export ("out.tmx", world, NULL));
  g_autoptr (GBytes) tiles_only = edit (map, "Solstice scenario", "Other");
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (SolScenario) read = read_map (map, report);

  g_assert_true (sol_scenario_equal (read, world));
  g_assert_cmpuint (report->notes->len, ==, 0);
  assert_land (tiles_only, world, NULL);
}

static void
test_private_parts_stay_home (void)
{
  g_autoptr (SolScenario) world = full_world ();
  g_autoptr (SolScenario) read = g_new (SolScenario, 1);

  SOL_TEXT_SET (world->notes, "secret");
  SOL_TEXT_SET (world->tracing.path, "/home/secret/sketch.png");

  const char *file = fixture_export ("world.xml", world, NULL);
  const char *path = fixture_export ("out.tmx", world, NULL);
  g_autoptr (GBytes) map = fixture_bytes (path);

  g_assert_null (
      g_strstr_len (g_bytes_get_data (map, NULL), (gssize) g_bytes_get_size (map), "secret"));
  g_assert_true (sol_read_file (path, &(SolReadOptions){ .open = world }, read, NULL, NULL));
  g_assert_true (sol_scenario_equal (read, world));
  g_assert_cmpint (sol_test_cli ("convert", path, file, NULL)->status, ==, 0);
  g_assert_true (sol_read_file (file, NULL, read, NULL, NULL));
  g_assert_true (sol_scenario_equal (read, world));

  SOL_TEXT_SET (world->title, "Another world");
  g_assert_true (sol_read_file (path, &(SolReadOptions){ .open = world }, read, NULL, NULL));
  g_assert_cmpstr (read->notes, ==, "");
}

static void
test_edited_in_tiled (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (GBytes) map = fixture_bytes (fixture_export ("out.tmx", world, NULL));
  g_autoptr (GBytes) edited =
      edit (map, "</map>",
            "<layer name=\"Terrain\"><data encoding=\"csv\"><chunk x=\"21\" y=\"20\" width=\"1\""
            " height=\"1\">7</chunk></data></layer></map>");
  g_autoptr (SolScenario) read = read_map (edited, NULL);

  g_assert_cmpint (sol_scenario_terrain (read, sol_cell (20, 20)), ==, SOL_TERRAIN_KEEP);
  g_assert_cmpint (sol_scenario_stronghold_at (read, sol_cell (20, 20)), >=, 0);
  g_assert_cmpstr (read->villain, ==, "Grimwald");
}

static void
test_saved_by_tiled (void)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");

  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }

  g_autoptr (SolScenario) world = full_world ();
  const char *again = sol_test_scratch ("again.tmx");
  const char *const argv[] = { "env", "QT_QPA_PLATFORM=offscreen",
                               tiled, "--export-map",
                               "tmx", fixture_export ("out.tmx", world, NULL),
                               again, NULL };

  g_assert_cmpint (sol_test_run (argv, NULL)->status, ==, 0);

  g_autoptr (SolScenario) read = sol_test_load (again);

  g_assert_true (sol_scenario_equal (read, world));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/tiled/encodings", test_encodings);
  g_test_add_func ("/tiled/external-tileset", test_external_tileset);
  g_test_add_func ("/tiled/misfits", test_misfits);
  g_test_add_func ("/tiled/refusals", test_refusals);
  g_test_add_func ("/tiled/strongholds-are-manned", test_strongholds_are_manned);
  g_test_add_func ("/tiled/round-trip", test_round_trip);
  g_test_add_func ("/tiled/private-parts-stay-home", test_private_parts_stay_home);
  g_test_add_func ("/tiled/edited-in-tiled", test_edited_in_tiled);
  g_test_add_func ("/tiled/saved-by-tiled", test_saved_by_tiled);
  return g_test_run ();
}
