/* Spelling, edits of domains, the gazetteer and Fix Naming. */
#include "tests/check/world.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/gazetteer.h"
#include "engine/study/naming/spelling.h"
#include "io/format.h"
#include "io/report/gazetteer.h"

#define assert_named(world, cell, name) assert_phrase (sol_place_name ((world), (cell)), name)

static void
assert_phrase (SolPhrase phrase, const char *expected)
{
  g_assert_cmpstr (phrase.text, ==, expected);
}

static void
test_title_limits (void)
{
  static const guint8 limits[][2] = {
    { SOL_TITLE_NAME_OF_NAME, 7 }, { SOL_TITLE_MOONPRINCE, 8 }, { SOL_TITLE_DRAGONLORD, 8 },
    { SOL_TITLE_SKULKRIN, 10 },    { SOL_TITLE_LORD_OF, 11 },   { SOL_TITLE_LORD, 12 },
    { SOL_TITLE_PLAIN, 12 },       { SOL_TITLE_WISE, 12 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *fits = g_strnfill (limits[i][1], 'a');
      g_autofree char *over = g_strnfill (limits[i][1] + 1U, 'a');

      g_assert_cmpint (sol_spell_lord (fits, limits[i][0]).fault, ==, SOL_SPELLING_GOOD);
      g_assert_cmpint (sol_spell_lord (over, limits[i][0]).fault, ==, SOL_SPELLING_TOO_LONG);
    }
}

static void
test_suggestions (void)
{
  static const char *const names[][2] = {
    { "Cair Andrós", "Cairandros" },
    { "Ñandú-7", "Nandu" },
    { "the Weald", "Weald" },
    { "1984", "" },
    { "\xff\xfe", "" },
    { "Llanfairpwllgwyngyllgogery", "Llanfairpwllgwyngyllgog" },
  };
  g_autofree SolScenario *world = world_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const SolSpelling spelling = sol_spell_domain (world, KOR, names[i][0]);

      g_assert_cmpint (spelling.fault, !=, SOL_SPELLING_GOOD);
      g_assert_cmpstr (spelling.suggestion, ==, names[i][1]);
    }
  sol_scenario_set (world, SOL_LAYER_TERRAIN, TOWER, SOL_TERRAIN_HENGE);
  g_assert_cmpuint (sol_spell_domain (world, KOR, "Abcdefghijklmnopqrs").limit, ==, 18);
}

/* The names of 1984 have 381 letters in domains and 48 in lords. */
static void
test_dictionary (void)
{
  g_autofree SolScenario *world = sol_scenario_new ();

  g_assert_cmpuint (sol_dictionary_use (world).letters, ==, 429);
  g_assert_cmpuint (sol_dictionary_use (world).personal_names, ==, 7);
  g_assert_cmpuint (sol_dictionary_use (world).the_domains, ==, 3);
  SOL_TEXT_SET (world->villain, "Gloam");
  g_assert_cmpuint (sol_dictionary_use (world).letters, ==, 434);
}

static void
test_domain_edits (void)
{
  g_autofree SolScenario *world = world_new ();
  SolCellSet half;

  sol_domain_rename (world, GARD, "  The  Weald ");
  assert_named (world, KEEP, "the Keep of the Weald");
  assert_phrase (sol_lord_name (world, LORD_OF_GARD), "the Lord of Weald");

  sol_domain_renumber (world, GARD, 40);
  g_assert_cmpuint (sol_scenario_get (world, SOL_LAYER_DOMAIN, KEEP), ==, 40);
  assert_named (world, KEEP, "the Keep of the Weald");
  assert_phrase (sol_lord_name (world, LORD_OF_GARD), "the Lord of Weald");

  sol_domain_half (world, KOR, &half);
  g_assert_cmpuint (sol_domain_split (world, KOR, &half), ==, 1);
  assert_named (world, DARK_CITADEL, "the Citadel of Lothoril");
  assert_named (world, sol_cell (31, 9), "the Plains of Kor");
  g_assert_cmpuint (sol_domain_split (world, KOR, &half), ==, 0);

  g_assert_cmpuint (sol_domain_chief_neighbour (world, KOR), ==, 40);
  sol_domain_merge (world, 40, KOR);
  assert_named (world, KEEP, "the Keep of Kor");
  assert_phrase (sol_lord_name (world, LORD_OF_GARD), "the Lord of Kor");
  g_assert_cmpstr (world->domains[40].name, ==, "");
}

static void
test_gazetteer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autofree SolScenario *world = sol_test_noise (rand);
  g_autoptr (GPtrArray) entries = sol_gazetteer (world, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  guint cells = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      SolGazetteerEntry *entry = entries->pdata[i];

      g_assert_true (g_hash_table_add (seen, entry->name.text));
      for (SolCell cell = SOL_NOWHERE; sol_cell_set_next (&entry->cells, &cell); cells++)
        assert_named (world, cell, entry->name.text);
    }
  g_assert_cmpuint (cells, ==, SOL_N_CELLS);
}

static void
test_gazetteer_csv (void)
{
  g_autofree SolScenario *world = world_new ();

  SOL_TEXT_SET (world->domains[KOR].name, "=Kôr,\"");
  g_autofree char *csv = sol_gazetteer_to_csv (world, "CITA kor");
  g_assert_cmpstr (csv, ==,
                   "name,terrain,domain,count,cells\n"
                   "\"the Citadel of =Kôr,\"\"\",citadel,\"'=Kôr,\"\"\",1,\"(50,10)\"\n");
}

static void
test_chief_keeps_the_name (void)
{
  g_autofree SolScenario *world = world_new ();

  add_stronghold (world, 1, sol_cell (31, 41), SOL_TERRAIN_KEEP, SOL_RACE_FREE);
  add_stronghold (world, 2, sol_cell (5, 25), SOL_TERRAIN_KEEP, SOL_RACE_FREE);
  world->places[1].size = 200;

  g_autoptr (GArray) renamings = sol_naming_propose (world, NULL);
  SolRenaming *first = &g_array_index (renamings, SolRenaming, 0);
  g_assert_cmpuint (renamings->len, ==, 2);
  g_assert_cmpstr (first->before.text, ==, "the Keep of Gard");
  g_assert_cmpstr (first->after.text, ==, "a keep in the Domain of Gard");

  first->ticked = false;
  sol_naming_apply (world, renamings);
  assert_named (world, KEEP, "the Keep of Gard");
  assert_named (world, sol_cell (5, 25), "the Keep of Gard");
  assert_named (world, sol_cell (31, 41), "a keep in the Domain of Gard");
}

/* The ridge is far nearer to Kor than to Gard, and slants. */
static void
test_borders_follow_ridges (void)
{
  static const guint8 ridges[] = { SOL_TERRAIN_MOUNTAINS, SOL_TERRAIN_FOREST };

  for (guint i = 0; i < G_N_ELEMENTS (ridges); i++)
    {
      g_autofree SolScenario *world = world_new ();

      paint (world, SOL_LAYER_DOMAIN, sol_cell (0, 4), sol_cell (63, 58), 0);
      for (int x = 0; x < SOL_WIDTH; x++)
        sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (x, 12 + x / 8), ridges[i]);
      sol_naming_fix (world, NULL);
      for (int x = 0; x < SOL_WIDTH; x++)
        {
          g_assert_cmpuint (sol_scenario_get (world, SOL_LAYER_DOMAIN, sol_cell (x, 11 + x / 8)),
                            ==, KOR);
          g_assert_cmpuint (sol_scenario_get (world, SOL_LAYER_DOMAIN, sol_cell (x, 13 + x / 8)),
                            ==, GARD);
        }
    }
}

static void
test_strongholds_found_domains (void)
{
  g_autofree SolScenario *world = world_new ();

  memset (world->layers[SOL_LAYER_DOMAIN], 0, SOL_N_CELLS);
  sol_naming_fix (world, NULL);
  g_assert_cmpuint (sol_domains_in_use (world), ==, 0xE);
}

/* It keeps to the selection, leaves none of its three problems, and has nothing to do again. */
static void
test_fix_naming_settles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; round < (g_test_thorough () ? 500 : 12); round++)
    {
      g_autofree SolScenario *world = sol_test_noise (rand);
      SolCellSet within;

      for (guint i = 0; i < SOL_N_CELLS; i++)
        world->layers[SOL_LAYER_DOMAIN][i] &=
            (guint8) (g_rand_int_range (rand, 0, 12) < (int) (round % 12) ? 0 : 63);
      for (guint y = 0; y < SOL_HEIGHT; y++)
        within.rows[y] = round % 2 == 0 ? G_MAXUINT64 : (guint64) g_rand_int (rand) << 16;

      g_autofree SolScenario *before = sol_scenario_copy (world);
      g_autoptr (GArray) renamings = sol_naming_propose (world, &within);
      sol_naming_apply (world, renamings);
      g_autoptr (GArray) again = sol_naming_propose (world, &within);
      g_assert_cmpuint (renamings->len, >, 0);
      g_assert_cmpuint (again->len, ==, 0);

      sol_cell_set_invert (&within);
      for (SolCell cell = SOL_NOWHERE; sol_cell_set_next (&within, &cell);)
        assert_phrase (sol_place_name (world, cell), sol_place_name (before, cell).text);
      if (sol_cell_set_is_empty (&within))
        g_assert_false (has_problem (world, "ambiguous-name") || has_problem (world, "stray-cell")
                        || has_problem (world, "land-in-domain-0")
                        || has_problem (world, "place-in-domain-0"));
    }
}

static void
test_seats_found_their_lords_domains (void)
{
  g_autofree SolScenario *world = world_new ();

  memset (world->layers[SOL_LAYER_DOMAIN], 0, SOL_N_CELLS);
  sol_naming_fix (world, NULL);
  g_assert_cmpstr (sol_place_name (world, KEEP).text, ==, "the Keep of Gard");
  g_assert_cmpstr (sol_place_name (world, DARK_CITADEL).text, ==, "the Citadel of Kor");
}

static void
test_command (void)
{
  g_autofree SolScenario *world = world_new ();
  const char *path = sol_test_scratch ("world.xml"), *fixed = sol_test_scratch ("fixed.xml");
  const char *change = "30,28 the Plains of Kor -> the Plains of Gard\n";

  sol_scenario_set (world, SOL_LAYER_DOMAIN, NOWHERE_MUCH, KOR);
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  g_assert_nonnull (
      strstr (sol_test_cli ("names", path, NULL)->out, "\n1\tGard\t2623\tthe Lord of Gard\n"));
  g_assert_nonnull (strstr (sol_test_cli ("names", path, "--gazetteer", NULL)->out,
                            "\"the Keep of Gard\",keep,"));
  g_assert_cmpstr (sol_test_cli ("names", path, "--preview", NULL)->out, ==, change);
  g_assert_cmpstr (sol_test_cli ("names", path, "--preview", "--to", "29,61", NULL)->out, ==, "");
  g_assert_cmpstr (sol_test_cli ("names", path, "--fix", fixed, NULL)->out, ==, change);
  g_assert_cmpstr (sol_test_cli ("names", fixed, "--preview", NULL)->out, ==, "");
  g_assert_cmpint (sol_test_cli ("names", path, "--gazetteer", "--preview", NULL)->status, ==, 2);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/naming/title-limits", test_title_limits);
  g_test_add_func ("/naming/suggestions", test_suggestions);
  g_test_add_func ("/naming/dictionary", test_dictionary);
  g_test_add_func ("/naming/domain-edits", test_domain_edits);
  g_test_add_func ("/naming/gazetteer", test_gazetteer);
  g_test_add_func ("/naming/gazetteer-csv", test_gazetteer_csv);
  g_test_add_func ("/naming/chief", test_chief_keeps_the_name);
  g_test_add_func ("/naming/borders", test_borders_follow_ridges);
  g_test_add_func ("/naming/founding", test_strongholds_found_domains);
  g_test_add_func ("/naming/seats", test_seats_found_their_lords_domains);
  g_test_add_func ("/naming/settles", test_fix_naming_settles);
  g_test_add_func ("/naming/command", test_command);
  return g_test_run ();
}
