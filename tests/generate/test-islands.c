/* What the article says of each setting holds, over many seeds. */
#include "engine/edit/land/shapes.h"
#include "engine/generate/work.h"
#include "tests/generate/recipes.h"

enum
{
  SEEDS = 40,
};

/* Means over the seeds. */
typedef struct
{
  double land, masses, lakes;
  double roundness;  /* the share that the land fills of the least circle about its middle */
  double raggedness; /* the coast's length over that of the box round it */
} Shape;

static SolScenario *
grow (guint64 seed, const char *settings)
{
  const SolRecipe recipe = recipe_for (seed, settings);
  SolScenario *world = g_new (SolScenario, 1);

  sol_scenario_clear (world);
  g_assert_true (sol_generate_stages (world, &recipe, SOL_STAGE_ISLANDS, NULL, NULL, NULL));
  return world;
}

static guint
count_masses (SolCellSet cells)
{
  SolCellSet mass;
  guint count = 0;

  while (sol_ground_take_mass (&cells, &mass))
    count++;
  return count;
}

static guint
count_by_sides (const SolScenario *world)
{
  SolCellSet rest = sol_scenario_land (world);
  guint count = 0;

  for (SolCell cell = SOL_NOWHERE; sol_cell_set_next (&rest, &cell); count++)
    {
      SolCellSet mass = { 0 };

      sol_shape_flood (&mass, world, SOL_LAYER_TERRAIN, cell, NULL);
      sol_cell_set_subtract (&rest, &mass);
    }
  return count;
}

static void
add_shape (Shape *shape, const SolScenario *world)
{
  const SolCellSet land = sol_scenario_land (world);
  SolCell first, last;
  double coast = 0, radius_squared = 0;

  sol_cell_set_bounds (&land, &first, &last);
  SOL_FOR_CELLS (cell, &land)
    {
      const double dx = cell.x - (first.x + last.x) / 2.0, dy = cell.y - (first.y + last.y) / 2.0;

      radius_squared = MAX (radius_squared, dx * dx + dy * dy);
      for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way += 2)
        coast += !sol_cell_set_has (&land, sol_cell_step (cell, way));
    }
  shape->land += sol_cell_set_count (&land) / (double) SEEDS;
  shape->masses += count_masses (land) / (double) SEEDS;
  shape->lakes += (count_masses (cells_of (world, SOL_TERRAIN_WASTES)) - 1.0) / SEEDS;
  shape->roundness += sol_cell_set_count (&land) / (G_PI * radius_squared) / SEEDS;
  shape->raggedness += coast / (2.0 * (last.x - first.x + last.y - first.y + 2)) / SEEDS;
}

static Shape
measure (const char *common, const char *settings)
{
  g_autofree char *all = g_strjoin (" ", common, settings, NULL);
  Shape shape = { 0 };

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (SolScenario) world = grow (seed, all);

      add_shape (&shape, world);
    }
  g_test_message ("%s: land %.0f, masses %.1f, lakes %.1f, roundness %.2f, raggedness %.2f",
                  settings, shape.land, shape.masses, shape.lakes, shape.roundness,
                  shape.raggedness);
  return shape;
}

static void
test_corrections_round (void)
{
  const char *common = "islands=1 shape-lines=2 shape-length=14 correction-length=2";

  g_assert_cmpfloat (measure (common, "corrections=1").roundness, <, 0.4);
  g_assert_cmpfloat (measure (common, "corrections=14").roundness, >, 0.55);
}

/* The two grow islands of about one size. */
static void
test_long_lines_ragged (void)
{
  const char *common = "islands=1 shape-lines=4 shape-length=6";
  const Shape smooth = measure (common, "corrections=16 correction-length=1");
  const Shape ragged = measure (common, "corrections=3 correction-length=10");

  g_assert_cmpfloat (ragged.raggedness, >, smooth.raggedness * 1.1);
  g_assert_cmpfloat (measure (common, "corrections=3 correction-length=2").raggedness, <,
                     ragged.raggedness);
}

static void
test_step_gives_lakes (void)
{
  const char *common = "islands=1 shape-lines=6 shape-length=10 corrections=6 correction-length=5";
  const Shape solid = measure (common, "correction-step=1"),
              holed = measure (common, "correction-step=4");

  g_assert_cmpfloat (holed.lakes / holed.land, >, 2 * solid.lakes / solid.land);
  g_assert_cmpfloat (holed.lakes, >, 2 * solid.lakes);
  g_assert_cmpfloat (measure ("islands=1", "correction-step=2").lakes, >,
                     2 * measure ("islands=1", "correction-step=1").lakes);
}

static void
test_straits (void)
{
  guint glued = 0, touching = 0;

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (SolScenario) one = grow (seed, "islands=6 corrections=6 straits=1");
      g_autoptr (SolScenario) two = grow (seed, "islands=6 corrections=6 straits=2");
      g_autoptr (SolScenario) three = grow (seed, "islands=6 corrections=6 straits=3");

      glued += count_by_sides (one) < 6;
      g_assert_cmpuint (count_by_sides (two), ==, 6);
      touching += count_masses (sol_scenario_land (two)) < 6;
      g_assert_cmpuint (count_masses (sol_scenario_land (three)), ==, 6);
    }
  g_assert_cmpuint (glued, >, 0);
  g_assert_cmpuint (touching, >, 0);
}

/* So large that 28 cannot fit: the search for a start gives up, with little but straits left. */
static void
test_28_fill_the_map (void)
{
  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (SolScenario) world = grow (seed, "islands=28 corrections=14 correction-length=3");
      const SolCellSet land = sol_scenario_land (world), reached = sol_ground_around (&land, 3);

      g_assert_cmpuint (count_masses (land), <, 28);
      g_assert_cmpuint (sol_cell_set_count (&reached), >, SOL_N_CELLS * 97 / 100);
    }
}

static void
test_spread (void)
{
  guint seen = 0;

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (SolScenario) world = grow (seed, "preset=maze islands=5~2");

      seen |= 1U << count_masses (sol_scenario_land (world));
    }
  g_assert_cmphex (seen, ==, 0xF8);
}

static void
test_hint (void)
{
  const SolRecipe kept = recipe_for (0, "corrections=5~1 correction-length=3~1 shape-length=8~2");
  const SolRecipe broken = recipe_for (0, "corrections=5~1 correction-length=3~1 shape-length=9~2");
  g_autofree char *hint = sol_recipe_hint (&broken);

  g_assert_null (sol_recipe_hint (&kept));
  g_assert_nonnull (strstr (hint, "as little as 10"));
  for (SolPreset preset = 0; preset < SOL_N_PRESETS; preset++)
    {
      SolRecipe recipe = { 0 };

      sol_recipe_use_preset (&recipe, preset);
      g_assert_null (sol_recipe_hint (&recipe));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/islands/corrections-round", test_corrections_round);
  g_test_add_func ("/islands/long-lines-ragged", test_long_lines_ragged);
  g_test_add_func ("/islands/step-gives-lakes", test_step_gives_lakes);
  g_test_add_func ("/islands/straits", test_straits);
  g_test_add_func ("/islands/28-fill-the-map", test_28_fill_the_map);
  g_test_add_func ("/islands/spread", test_spread);
  g_test_add_func ("/islands/hint", test_hint);
  return g_test_run ();
}
