/* Shapes, painting and searching. */
#include "engine/edit/armies/strongholds.h"
#include "engine/edit/land/search.h"
#include "engine/study/naming/domains.h"
#include "tests/land/cells.h"
#include "tests/support/support.h"

static SolCell
random_cell (void)
{
  return sol_cell_from_index ((guint) g_test_rand_int_range (0, SOL_N_CELLS));
}

static void
assert_looks_like (const SolCellSet *cells, SolCell corner, const char *picture)
{
  SolCellSet drawn = { 0 };
  SolCell at = corner;

  for (; *picture != '\0'; picture++)
    {
      if (*picture == '#')
        sol_cell_set_add (&drawn, at);
      at = *picture == '/' ? sol_cell (corner.x, at.y + 1) : sol_cell_step (at, SOL_EAST);
    }
  g_assert_cmpint (memcmp (cells, &drawn, sizeof *cells), ==, 0);
}

static void
test_lines_have_no_gaps (void)
{
  for (int i = 0; i < 300; i++)
    {
      const SolCell from = random_cell (), to = random_cell ();
      const int steps = MAX (abs (from.x - to.x), abs (from.y - to.y));
      SolCellSet line = { 0 }, reached = { 0 };

      sol_shape_add (&line, SOL_SHAPE_LINE, from, to);
      sol_cell_set_add (&reached, from);
      for (int step = 0; step < steps; step++)
        {
          sol_cell_set_grow (&reached);
          sol_cell_set_intersect (&reached, &line);
        }
      g_assert_true (sol_cell_set_has (&reached, to));
      g_assert_cmpuint (sol_cell_set_count (&line), ==, (guint) steps + 1);
    }
}

static void
test_ellipses_touch_their_box (void)
{
  for (int i = 0; i < 200; i++)
    {
      const SolCell from = random_cell (), to = random_cell ();
      SolCellSet ellipse = { 0 };
      SolCell first, last;

      sol_shape_add (&ellipse, SOL_SHAPE_ELLIPSE, from, to);
      g_assert_true (sol_cell_set_bounds (&ellipse, &first, &last));
      assert_same_cell (first, sol_cell (MIN (from.x, to.x), MIN (from.y, to.y)));
      assert_same_cell (last, sol_cell (MAX (from.x, to.x), MAX (from.y, to.y)));
    }
}

static void
test_brushes_and_outlines (void)
{
  SolCellSet cells = box (10, 10, 10, 10);

  sol_shape_thicken (&cells, 5, true);
  assert_looks_like (&cells, sol_cell (8, 8), ".###./#####/#####/#####/.###.");
  sol_shape_hollow (&cells, 1);
  assert_looks_like (&cells, sol_cell (8, 8), ".###./#...#/#...#/#...#/.###.");

  cells = box (63, 1, 63, 1);
  sol_shape_thicken (&cells, 3, false);
  assert_looks_like (&cells, sol_cell (62, 1), "##/##");

  cells = box (0, 1, 63, 61);
  sol_shape_hollow (&cells, 2);
  g_assert_cmpuint (sol_cell_set_count (&cells), ==, SOL_N_CELLS - 60 * 57);

  assert_same_cell (sol_shape_constrain (SOL_SHAPE_LINE, sol_cell (5, 5), sol_cell (15, 7)),
                    sol_cell (15, 5));
  assert_same_cell (sol_shape_constrain (SOL_SHAPE_ELLIPSE, sol_cell (5, 5), sol_cell (2, 20)),
                    sol_cell (2, 8));
}

static void
test_flood_stops_at_a_diagonal_wall (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  const SolCellSet within = box (0, 1, 63, 1);
  SolCellSet wall = { 0 }, cells = { 0 };

  sol_shape_add (&wall, SOL_SHAPE_LINE, sol_cell (3, 1), sol_cell (0, 4));
  paint_box (scenario, SOL_LAYER_TERRAIN, wall, SOL_TERRAIN_MOUNTAINS);
  sol_shape_flood (&cells, scenario, SOL_LAYER_TERRAIN, sol_cell (0, 1), NULL);
  assert_looks_like (&cells, sol_cell (0, 1), "###/##/#");

  cells = (SolCellSet){ 0 };
  sol_shape_flood (&cells, scenario, SOL_LAYER_TERRAIN, sol_cell (0, 1), &within);
  assert_looks_like (&cells, sol_cell (0, 1), "###");
}

static void
test_layers_are_apart (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  const SolCellSet cell = box (12, 41, 12, 41);
  const guint index = sol_cell_index (sol_cell (12, 41));
  SolImage image;

  paint_box (scenario, SOL_LAYER_OBJECT, cell, SOL_OBJECT_GUIDANCE);
  paint_box (scenario, SOL_LAYER_SEPARATOR, cell, 1);
  paint_box (scenario, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_TOWER);
  paint_box (scenario, SOL_LAYER_DOMAIN, cell, 32);
  sol_scenario_compile (scenario, &image);
  g_assert_cmphex (image.land[index], ==, 0x74);
  g_assert_cmphex (image.domains[index], ==, 0x60);
}

static void
test_limits (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  g_autoptr (GError) error = NULL;
  const SolCellSet all = box (0, 1, 63, 61);
  const SolLimits limits = { box (4, 4, 6, 6), SOL_PART_STRONGHOLDS | SOL_PART_OBJECTS };

  paint_box (scenario, SOL_LAYER_TERRAIN, box (5, 5, 5, 5), SOL_TERRAIN_KEEP);
  g_assert_true (
      sol_land_fill (scenario, SOL_LAYER_TERRAIN, &all, SOL_TERRAIN_FOREST, &limits, NULL));
  g_assert_cmpuint (count_value (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_FOREST), ==, 8);
  g_assert_cmpuint (sol_armies_count (scenario).strongholds, ==, 1);

  g_assert_false (
      sol_land_fill (scenario, SOL_LAYER_TERRAIN, &all, SOL_TERRAIN_KEEP, &limits, NULL));
  g_assert_false (sol_land_fill (scenario, SOL_LAYER_OBJECT, &all, 1, &limits, &error));
  g_assert_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_LOCKED);
}

static void
test_too_many_keeps (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  g_autoptr (SolScenario) before = NULL;
  g_autoptr (GError) error = NULL;
  const SolCellSet three = box (0, 30, 2, 30), one = box (0, 1, 0, 1);
  SolCoat coat;

  paint_box (scenario, SOL_LAYER_TERRAIN, box (0, 10, 49, 11), SOL_TERRAIN_KEEP);
  before = sol_scenario_copy (scenario);
  g_assert_false (
      sol_land_fill (scenario, SOL_LAYER_TERRAIN, &three, SOL_TERRAIN_KEEP, &no_limits, &error));
  g_assert_cmpstr (error->message, ==,
                   "That needs 3 garrisons, and only 2 of the game’s 102 are left.");
  g_assert_true (sol_scenario_equal (scenario, before));

  /* With none left, a coat can still use the garrison that it frees further on. */
  paint_box (scenario, SOL_LAYER_TERRAIN, box (0, 30, 1, 30), SOL_TERRAIN_KEEP);
  sol_coat_init (&coat, &one, SOL_TERRAIN_CITADEL);
  coat.values[sol_cell_index (sol_cell (0, 10))] = SOL_TERRAIN_RUIN;
  g_assert_true (sol_land_paint (scenario, SOL_LAYER_TERRAIN, &coat, &no_limits, NULL));
  g_assert_cmpint (sol_scenario_stronghold_at (scenario, sol_cell (0, 1)), >=, 0);
  g_assert_cmpint (sol_scenario_stronghold_at (scenario, sol_cell (0, 10)), <, 0);
}

static void
test_scatter_follows_its_weights (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  const SolCellSet all = box (0, 1, 63, 61);
  const SolScatter scatter = { { [SOL_TERRAIN_FOREST] = 3, [SOL_TERRAIN_DOWNS] = 1 }, 40, 7 };
  SolCoat coat;

  sol_coat_init_scattered (&coat, &all, &scatter, SOL_MIRROR_NONE);
  g_assert_true (sol_land_paint (scenario, SOL_LAYER_TERRAIN, &coat, &no_limits, NULL));
  g_assert_cmpfloat_with_epsilon (count_value (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_FOREST),
                                  0.3 * SOL_N_CELLS, 100);
  g_assert_cmpfloat_with_epsilon (count_value (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_DOWNS),
                                  0.1 * SOL_N_CELLS, 70);

  sol_coat_init_scattered (&coat, &all, &scatter, SOL_MIRROR_HALF_TURN);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    g_assert_cmpuint (coat.values[i], ==, coat.values[SOL_N_CELLS - 1 - i]);
}

static void
test_mirror (void)
{
  SolCellSet cells = box (0, 1, 0, 1);

  sol_shape_mirror (&cells, SOL_MIRROR_WEST_EAST);
  g_assert_true (sol_cell_set_has (&cells, sol_cell (63, 1)));
  sol_shape_mirror (&cells, SOL_MIRROR_NORTH_SOUTH);
  g_assert_true (sol_cell_set_has (&cells, sol_cell (63, 61)));
  sol_shape_mirror (&cells, SOL_MIRROR_FOUR_WAYS);
  g_assert_cmpuint (sol_cell_set_count (&cells), ==, 4);
}

static void
test_search (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  SolFound found[4];

  paint_box (scenario, SOL_LAYER_DOMAIN, box (40, 20, 42, 21), 9);
  paint_box (scenario, SOL_LAYER_SEPARATOR, box (40, 20, 42, 21), 0);
  paint_box (scenario, SOL_LAYER_TERRAIN, box (41, 21, 42, 21), SOL_TERRAIN_FOREST);
  SOL_TEXT_SET (scenario->domains[9].name, "Érewhon");

  g_assert_cmpuint (sol_land_search (scenario, " 12, 41", found, 4), ==, 1);
  assert_same_cell (found[0].cell, sol_cell (12, 41));
  g_assert_cmpuint (sol_land_search (scenario, "64,1", found, 4), ==, 0);
  g_assert_cmpuint (sol_land_search (scenario, "3,0", found, 4), ==, 0);

  g_assert_cmpuint (sol_land_search (scenario, "LUX", found, 4), ==, 1);
  g_assert_cmpint (found[0].piece.kind, ==, SOL_PIECE_LORD);
  assert_same_cell (found[0].cell, scenario->lords[0].record.at);

  g_assert_cmpuint (sol_land_search (scenario, "erew for", found, 4), ==, 1);
  g_assert_cmpstr (found[0].name.text, ==, "The Forest of Érewhon");
  assert_looks_like (&found[0].cells, sol_cell (41, 21), "##");
  g_assert_cmpuint (sol_land_search (scenario, "", found, 4), ==, 4);
}

static void
test_domains_go_by_name (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  guint8 values[SOL_MAX_LAYER_VALUES];

  memset (scenario->domains, 0, sizeof scenario->domains);
  SOL_TEXT_SET (scenario->domains[2].name, "Wend");
  SOL_TEXT_SET (scenario->domains[9].name, "Alder");
  g_assert_cmpuint (sol_layer_list_values (scenario, SOL_LAYER_DOMAIN, values), ==, SOL_N_DOMAINS);
  g_assert_cmpint (memcmp (values, (guint8[]){ 9, 2, 1, 3 }, 4), ==, 0);
  g_assert_cmpuint (values[SOL_N_DOMAINS - 1], ==, 0);
}

static void
test_parts_changed (void)
{
  g_autoptr (SolScenario) before = sol_scenario_new ();
  g_autoptr (SolScenario) after = sol_scenario_copy (before);
  const struct
  {
    guint8 *byte;
    SolParts parts;
  } cases[] = {
    { &after->current_lord, 0 },
    { &after->layers[SOL_LAYER_OBJECT][0], SOL_PART_OBJECTS },
    { &after->places[SOL_PLACE_HOME_CITADEL].left, SOL_PART_ROUTES },
    { &after->places[SOL_PLACE_HOME_CITADEL].right, SOL_PART_ROUTES },
    { &after->places[SOL_PLACE_HOME_CITADEL].size, SOL_PART_STRONGHOLDS },
    { &after->regiments[0].target, SOL_PART_REGIMENTS },
    { &after->lords[0].record.energy, SOL_PART_LORDS },
    { (guint8 *) after->lords[0].name, SOL_PART_LORDS },
    { &after->tower.x, SOL_PART_TERRAIN | SOL_PART_STRONGHOLDS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      *cases[i].byte ^= 1;
      g_assert_cmphex (sol_parts_changed (before, after), ==, cases[i].parts);
      *cases[i].byte ^= 1;
    }

  before->lords[1].name[0] = '\0';
  before->lords[1].record.word = 1;
  *after = *before;
  sol_domain_renumber (after, 1, 50);
  g_assert_cmpuint (after->lords[1].record.word, ==, 50);
  g_assert_cmphex (sol_parts_changed (before, after), ==, SOL_PART_DOMAINS);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/land/lines-have-no-gaps", test_lines_have_no_gaps);
  g_test_add_func ("/land/ellipses-touch-their-box", test_ellipses_touch_their_box);
  g_test_add_func ("/land/brushes-and-outlines", test_brushes_and_outlines);
  g_test_add_func ("/land/flood", test_flood_stops_at_a_diagonal_wall);
  g_test_add_func ("/land/layers-are-apart", test_layers_are_apart);
  g_test_add_func ("/land/limits", test_limits);
  g_test_add_func ("/land/parts-changed", test_parts_changed);
  g_test_add_func ("/land/too-many-keeps", test_too_many_keeps);
  g_test_add_func ("/land/scatter", test_scatter_follows_its_weights);
  g_test_add_func ("/land/mirror", test_mirror);
  g_test_add_func ("/land/search", test_search);
  g_test_add_func ("/land/domains-go-by-name", test_domains_go_by_name);
  return g_test_run ();
}
