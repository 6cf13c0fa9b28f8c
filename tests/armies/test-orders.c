/* Orders, the route network, and where regiments may go. */
#include "engine/edit/armies/range.h"
#include "engine/play/game.h"
#include "tests/armies/world.h"

#define assert_links(scenario, place, first, second)                                               \
  g_assert_cmpuint ((scenario)->places[place].left * 1000U + (scenario)->places[place].right, ==,  \
                    1000U * (first) + (second))

static void
test_arrows (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  guint a = build_keep (scenario, 1, 30), b = build_keep (scenario, 3, 30);
  guint c = build_keep (scenario, 5, 30), d = build_keep (scenario, 7, 30);

  sol_route_add_link (scenario, a, b);
  assert_links (scenario, a, b, b);
  sol_route_add_link (scenario, a, c);
  assert_links (scenario, a, b, c);
  sol_route_add_link (scenario, a, d);
  assert_links (scenario, a, c, d);
  sol_route_remove_link (scenario, a, SOL_FORK_RIGHT);
  assert_links (scenario, a, c, c);
  sol_route_remove_link (scenario, a, SOL_FORK_LEFT);
  assert_links (scenario, a, a, a);
}

static void
test_painting_over_mends (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  guint a = build_keep (scenario, 1, 30), b = build_keep (scenario, 3, 30);
  guint c = build_keep (scenario, 9, 30), d = build_keep (scenario, 12, 30);
  SolRegiment *marcher = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_ROUTE, b)];
  SolRegiment *guard = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_GO_TO, b)];
  SolRegiment *hunter = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_HUNT, b)];

  sol_route_add_link (scenario, a, b);
  sol_route_add_link (scenario, b, c);
  sol_route_add_link (scenario, b, d);
  sol_armies_set_terrain (scenario, sol_cell (3, 30), SOL_TERRAIN_RUIN, NULL);
  assert_links (scenario, a, c, d);
  g_assert_cmpuint (marcher->target, ==, c);
  g_assert_cmpuint (guard->target, ==, a);
  g_assert_cmpuint (hunter->target, ==, b);

  sol_armies_set_terrain (scenario, sol_cell (9, 30), SOL_TERRAIN_RUIN, NULL);
  assert_links (scenario, a, d, d);
  sol_armies_set_terrain (scenario, sol_cell (12, 30), SOL_TERRAIN_RUIN, NULL);
  assert_links (scenario, a, a, a);
  g_assert_cmpuint (marcher->target, ==, a);
}

static void
test_pointing (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  guint keep = build_keep (scenario, 1, 30);
  SolRegiment regiment = { { 5, 5 }, .size = 1 };
  g_autofree char *order = NULL;

  sol_armies_add_waypoint (scenario, sol_cell (2, 30), NULL);
  g_assert_cmpint (sol_order_suggest (scenario, scenario->lords[25].record.at), ==, SOL_ORDER_HUNT);
  g_assert_cmpint (sol_order_suggest (scenario, sol_cell (1, 30)), ==, SOL_ORDER_GO_TO);
  g_assert_cmpint (sol_order_suggest (scenario, sol_cell (2, 30)), ==, SOL_ORDER_ROUTE);
  g_assert_cmpint (sol_order_suggest (scenario, sol_cell (3, 30)), ==, SOL_ORDER_WANDER);
  g_assert_cmpint (sol_order_target_at (scenario, SOL_ORDER_ROUTE, sol_cell (1, 30)), ==, keep);

  sol_regiment_set_order (scenario, &regiment, SOL_ORDER_HUNT, 25);
  order = sol_regiment_describe_order (scenario, &regiment);
  g_assert_cmpstr (order, ==, "Hunt Lord Blood");
}

static void
get_range (const SolScenario *scenario, guint regiment, SolRegimentRange *range)
{
  SolPieceSet one = { 0 };

  one.has[SOL_PIECE_REGIMENT][regiment] = true;
  sol_regiments_range (scenario, &one, range);
}

static void
test_range (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  guint waypoint = (guint) sol_armies_add_waypoint (scenario, sol_cell (30, 20), NULL);
  SolRegimentRange range;

  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (30, 24), SOL_TERRAIN_MOUNTAINS);
  get_range (scenario, add_regiment (scenario, 30, 28, SOL_ORDER_GO_TO, waypoint), &range);
  g_assert_true (sol_cell_set_has (&range.usual, sol_cell (30, 20)));
  g_assert_true (sol_cell_set_has (&range.usual, sol_cell (31, 24)));
  g_assert_false (sol_cell_set_has (&range.usual, sol_cell (30, 24)));
  g_assert_true (sol_cell_set_has (&range.possible, sol_cell (30, 24)));
  g_assert_false (sol_cell_set_has (&range.possible, sol_cell (32, 24)));
  g_assert_false (sol_cell_set_has (&range.possible, sol_cell (30, 29)));

  for (int y = 1; y <= SOL_HEIGHT; y++)
    sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (34, y), SOL_TERRAIN_WASTES);
  get_range (scenario, add_regiment (scenario, 30, 28, SOL_ORDER_WANDER, 0), &range);
  g_assert_true (sol_cell_set_has (&range.usual, sol_cell (5, 50)));
  g_assert_false (sol_cell_set_has (&range.possible, sol_cell (40, 28)));
}

static void
test_enemy_lords_are_no_lure (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  const guint waypoint = (guint) sol_armies_add_waypoint (scenario, sol_cell (30, 20), NULL);
  const guint regiment = add_regiment (scenario, 30, 28, SOL_ORDER_GO_TO, waypoint);
  const SolCell behind = sol_cell (30, 29);
  SolRegimentRange range;

  sol_armies_use_lord (scenario, 5, behind);
  scenario->lords[5].will.dark = true;
  get_range (scenario, regiment, &range);
  g_assert_true (sol_cell_set_has (&range.usual, behind));

  scenario->rules.revenge = true;
  get_range (scenario, regiment, &range);
  g_assert_false (sol_cell_set_has (&range.possible, behind));
}

/* The game itself is the judge: while no lord has fled or died, no regiment leaves its range. */
static void
test_range_holds_in_play (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  g_autofree SolRegimentRange *ranges = g_new (SolRegimentRange, 40);
  g_autoptr (SolGame) game = NULL;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    scenario->lords[i].record.at = sol_cell (62, 30);
  for (guint i = 0; i < 600; i++)
    sol_armies_set_terrain (
        scenario, sol_cell (g_test_rand_int_range (1, 55), g_test_rand_int_range (12, 55)),
        i < 40  ? SOL_TERRAIN_KEEP
        : i % 3 ? SOL_TERRAIN_FOREST
                : SOL_TERRAIN_WASTES,
        NULL);
  for (guint i = 0; i < 40; i++)
    {
      SolCell at = sol_cell (g_test_rand_int_range (1, 55), g_test_rand_int_range (12, 55));
      guint near = (guint) sol_armies_nearest_place (scenario, at, SOL_N_PLACES);

      if (scenario->places[i].used)
        sol_route_add_link (scenario, i, near);
      add_regiment (scenario, (at.x + 9) % 55, at.y, i % 4 ? SOL_ORDER_ROUTE : SOL_ORDER_GO_TO,
                    near);
    }
  for (guint i = 0; i < 40; i++)
    get_range (scenario, i, &ranges[i]);

  game = sol_game_new (scenario, (guint32) g_test_rand_int ());
  for (guint night = 0; night < 60; night++)
    {
      sol_game_act (game, sol_action (SOL_ACTION_NIGHT, 0), NULL);
      for (guint i = 0; i < 40; i++)
        g_assert_true (
            sol_cell_set_has (&ranges[i].possible, sol_regiment_cell (game->image.regiments[i])));
    }
  g_assert_cmpuint (sol_image_days (&game->image), ==, 60);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/orders/arrows", test_arrows);
  g_test_add_func ("/orders/painting-over-mends", test_painting_over_mends);
  g_test_add_func ("/orders/pointing", test_pointing);
  g_test_add_func ("/orders/range", test_range);
  g_test_add_func ("/orders/enemy-lords-are-no-lure", test_enemy_lords_are_no_lure);
  g_test_add_func ("/orders/range-holds-in-play", test_range_holds_in_play);
  return g_test_run ();
}
