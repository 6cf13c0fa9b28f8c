/* Copying, pasting, moving and turning pieces of a map. */
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/edit/land/clip.h"
#include "tests/land/cells.h"
#include "tests/support/support.h"

#define CAMP box (10, 10, 13, 12)

/* Two keeps on a route, a regiment that guards one, and a lord, in the domain of Ash. */
static SolScenario *
new_camp (void)
{
  SolScenario *scenario = new_plains ();
  SolRegiment guard = { .at = { 11, 11 }, .order = SOL_ORDER_GO_TO, .size = 200 };
  int west, east, lord;

  SOL_TEXT_SET (scenario->domains[5].name, "Ash");
  paint_box (scenario, SOL_LAYER_DOMAIN, CAMP, 5);
  paint_box (scenario, SOL_LAYER_TERRAIN, box (10, 12, 11, 12), SOL_TERRAIN_FOREST);
  paint_box (scenario, SOL_LAYER_TERRAIN, box (10, 10, 10, 10), SOL_TERRAIN_KEEP);
  paint_box (scenario, SOL_LAYER_TERRAIN, box (13, 10, 13, 10), SOL_TERRAIN_CITADEL);
  west = sol_scenario_stronghold_at (scenario, sol_cell (10, 10));
  east = sol_scenario_stronghold_at (scenario, sol_cell (13, 10));
  scenario->places[west].size = 77;
  sol_route_set_link (scenario, (guint) west, SOL_FORK_BOTH, (guint) east);
  guard.target = (guint8) west;
  sol_armies_add_regiment (scenario, &guard, NULL);
  lord = sol_armies_add_lord (scenario, sol_cell (12, 12), NULL);
  scenario->lords[lord].record.word = 5;
  scenario->lords[lord].record.title = SOL_TITLE_LORD_OF;
  scenario->lords[lord].record.facing = SOL_NORTHEAST;
  scenario->lords[lord].record.strength = 33;
  return scenario;
}

static const SolLord *
lord_at (const SolScenario *scenario, SolCell cell)
{
  for (const SolLord *lord = scenario->lords; lord < scenario->lords + SOL_N_LORDS; lord++)
    if (!lord->unused && sol_cell_equal (lord->record.at, cell))
      return lord;
  g_assert_not_reached ();
}

static SolClip *
through_bytes (const SolScenario *scenario, SolCellSet cells, SolParts parts)
{
  g_autoptr (SolClip) clip = sol_clip_new (scenario, &cells, parts, 0);
  g_autoptr (GBytes) bytes = sol_clip_to_bytes (clip);

  return sol_clip_from_bytes (bytes, NULL);
}

static void
test_paste_elsewhere (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) other = new_plains ();
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_ALL_PARTS);
  const SolLord *lord;
  int west;

  SOL_TEXT_SET (other->domains[5].name, "Elm");
  paint_box (other, SOL_LAYER_DOMAIN, box (0, 1, 3, 3), 5);
  paint_box (other, SOL_LAYER_TERRAIN, box (0, 1, 3, 1), SOL_TERRAIN_KEEP);
  g_assert_true (sol_clip_paste (clip, other, (SolSpot){ 30, 40 }, &no_limits, true, NULL));

  g_assert_cmpstr (sol_place_name (other, sol_cell (0, 1)).text, ==, "the Keep of Elm");
  g_assert_cmpstr (sol_place_name (other, sol_cell (30, 40)).text, ==, "the Keep of Ash");
  west = sol_scenario_stronghold_at (other, sol_cell (30, 40));
  g_assert_cmpuint (other->places[west].size, ==, 77);
  assert_same_cell (other->places[other->places[west].left].at, sol_cell (33, 40));
  assert_same_cell (other->regiments[0].at, sol_cell (31, 41));
  g_assert_cmpint (other->regiments[0].target, ==, west);
  lord = lord_at (other, sol_cell (32, 42));
  g_assert_cmpuint (lord->record.strength, ==, 33);
  g_assert_cmpstr (sol_lord_name (other, (guint) (lord - other->lords)).text, ==,
                   "the Lord of Ash");
}

static void
test_paste_at_home (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_ALL_PARTS);

  /* The citadel falls off the map, and the lord is not doubled. */
  g_assert_true (sol_clip_paste (clip, camp, (SolSpot){ 61, 1 }, &no_limits, false, NULL));
  g_assert_cmpuint (sol_armies_count (camp).strongholds, ==, 3);
  g_assert_cmpuint (sol_armies_count (camp).regiments, ==, 2);
  g_assert_cmpuint (sol_armies_count (camp).lords, ==, 1);
  lord_at (camp, sol_cell (12, 12));
  g_assert_cmpuint (count_value (camp, SOL_LAYER_DOMAIN, 5), ==, 12 + 9);
}

static void
test_choice_of_parts (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_PART_STRONGHOLDS);

  g_assert_true (sol_clip_paste (clip, camp, (SolSpot){ 30, 30 }, &no_limits, true, NULL));
  g_assert_cmpint (sol_scenario_terrain (camp, sol_cell (33, 30)), ==, SOL_TERRAIN_CITADEL);
  g_assert_cmpuint (count_value (camp, SOL_LAYER_TERRAIN, SOL_TERRAIN_FOREST), ==, 2);
  g_assert_cmpuint (count_value (camp, SOL_LAYER_DOMAIN, 5), ==, 12);
  g_assert_cmpuint (sol_armies_count (camp).regiments, ==, 1);
}

static void
test_cut_and_paste_in_place (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) before = sol_scenario_copy (camp);
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_ALL_PARTS);
  const SolCellSet cells = CAMP;

  sol_land_erase (camp, &cells, SOL_ALL_PARTS, 0);
  g_assert_cmpuint (count_value (camp, SOL_LAYER_TERRAIN, SOL_TERRAIN_PLAINS), ==, SOL_N_CELLS);
  g_assert_cmpuint (sol_armies_count (camp).lords, ==, 0);
  g_assert_true (sol_clip_paste (clip, camp, (SolSpot){ 10, 10 }, &no_limits, false, NULL));
  g_assert_true (sol_scenario_equal (camp, before));
}

/* Both citadels keep their roles, whichever comes first on the map. */
static void
test_cut_keeps_roles (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (SolScenario) before = sol_scenario_copy (scenario);
  const SolCellSet all = box (0, 1, 63, 61);
  g_autoptr (SolClip) clip = through_bytes (scenario, all, SOL_ALL_PARTS);

  sol_land_erase (scenario, &all, SOL_ALL_PARTS, 0);
  sol_clip_turn (clip, SOL_TURN_FLIP_DOWN, NULL);
  g_assert_true (sol_clip_paste (clip, scenario, (SolSpot){ 0, 1 }, &no_limits, false, NULL));
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (before->places[i].used)
      g_assert_cmpuint (scenario->places[i].at.y, ==, SOL_HEIGHT + 1U - before->places[i].at.y);
}

static void
test_paste_that_does_not_fit (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) before = NULL;
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_ALL_PARTS);
  g_autoptr (GError) error = NULL;

  sol_armies_add_stack (camp, &camp->regiments[0], SOL_N_REGIMENTS - 1, NULL, NULL);
  before = sol_scenario_copy (camp);
  g_assert_false (sol_clip_paste (clip, camp, (SolSpot){ 30, 30 }, &no_limits, true, &error));
  g_assert_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_FULL);
  g_assert_true (sol_scenario_equal (camp, before));
}

static void
test_no_room_for_a_lord (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) full = sol_scenario_new ();
  g_autoptr (SolClip) clip = through_bytes (camp, CAMP, SOL_ALL_PARTS);
  g_autoptr (GError) error = NULL;
  const SolLimits no_lords = { .locked = SOL_PART_LORDS };

  g_assert_false (sol_clip_paste (clip, full, (SolSpot){ 30, 30 }, &no_limits, true, &error));
  g_assert_nonnull (strstr (error->message, "Leave out the lords"));
  g_assert_true (sol_clip_paste (clip, full, (SolSpot){ 30, 30 }, &no_lords, true, NULL));
}

static void
move (SolScenario *scenario, SolCellSet *cells, int turn, int dx, SolParts locked)
{
  g_autoptr (SolClip) clip = sol_clip_lift (scenario, cells, SOL_ALL_PARTS, locked);
  SolSpot spot = { clip->origin.x + dx, clip->origin.y };

  if (turn >= 0)
    sol_clip_turn (clip, (SolClipTurn) turn, &spot);
  g_assert_true (sol_clip_move (clip, scenario, cells, spot, locked, NULL));
  sol_clip_get_cells (clip, spot, cells);
}

static void
test_move_keeps_slots (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) before = sol_scenario_copy (camp);
  SolCellSet cells = CAMP;

  /* The keep lands where the citadel was. */
  move (camp, &cells, -1, 3, 0);
  assert_same_cell (camp->places[SOL_PLACE_DARK_CITADEL].at, sol_cell (16, 10));
  assert_same_cell (camp->places[camp->regiments[0].target].at, sol_cell (13, 10));
  g_assert_cmpint (sol_scenario_terrain (camp, sol_cell (10, 10)), ==, SOL_TERRAIN_PLAINS);
  move (camp, &cells, -1, -3, 0);
  g_assert_true (sol_scenario_equal (camp, before));
}

static void
test_move_around_locks (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  SolCellSet cells = CAMP;

  move (camp, &cells, -1, 1, SOL_PART_STRONGHOLDS | SOL_PART_LORDS);
  g_assert_cmpint (sol_scenario_terrain (camp, sol_cell (10, 10)), ==, SOL_TERRAIN_KEEP);
  g_assert_cmpint (sol_scenario_terrain (camp, sol_cell (13, 10)), ==, SOL_TERRAIN_CITADEL);
  g_assert_cmpint (sol_scenario_terrain (camp, sol_cell (12, 12)), ==, SOL_TERRAIN_FOREST);
  lord_at (camp, sol_cell (12, 12));
  assert_same_cell (camp->regiments[0].at, sol_cell (12, 11));
}

static void
test_turns (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  g_autoptr (SolScenario) before = sol_scenario_copy (camp);
  SolCellSet cells = CAMP;

  move (camp, &cells, SOL_TURN_RIGHT, 0, 0);
  assert_same_cell (camp->places[SOL_PLACE_DARK_CITADEL].at, sol_cell (12, 13));
  g_assert_cmpint (lord_at (camp, sol_cell (10, 12))->record.facing, ==, SOL_SOUTHEAST);
  move (camp, &cells, SOL_TURN_RIGHT, 0, 0);
  move (camp, &cells, SOL_TURN_FLIP_ACROSS, 0, 0);
  move (camp, &cells, SOL_TURN_FLIP_DOWN, 0, 0);
  g_assert_true (sol_scenario_equal (camp, before));
  move (camp, &cells, SOL_TURN_LEFT, 0, 0);
  move (camp, &cells, SOL_TURN_RIGHT, 0, 0);
  g_assert_true (sol_scenario_equal (camp, before));
}

static void
test_whole_map_will_not_rotate (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  const SolCellSet all = box (0, 1, 63, 61);
  g_autoptr (SolClip) clip = sol_clip_lift (camp, &all, SOL_ALL_PARTS, 0);
  g_autoptr (GError) error = NULL;

  sol_clip_turn (clip, SOL_TURN_LEFT, NULL);
  g_assert_false (sol_clip_move (clip, camp, &all, (SolSpot){ 0, 1 }, 0, &error));
  g_assert_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_NO_ROOM);
}

/* A damaged stamp is refused, or pastes as something that a scenario can hold. */
static void
test_damaged_bytes (void)
{
  g_autoptr (SolScenario) camp = new_camp ();
  const SolCellSet cells = CAMP;
  g_autoptr (SolClip) whole = sol_clip_new (camp, &cells, SOL_ALL_PARTS, 0);
  g_autoptr (GBytes) good = sol_clip_to_bytes (whole);
  const gsize size = g_bytes_get_size (good);
  guint refused = 0;

  for (gsize i = 0; i < 2 * size; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (good, NULL), size);
      g_autoptr (GBytes) bad = g_bytes_new_take (data, MIN (i, size));
      g_autoptr (SolClip) clip = NULL;
      g_autoptr (SolScenario) scenario = sol_scenario_copy (camp);

      if (i >= size)
        data[i - size] = (guint8) g_test_rand_int ();
      clip = sol_clip_from_bytes (bad, NULL);
      refused += clip == NULL;
      if (clip != NULL
          && sol_clip_paste (clip, scenario, (SolSpot){ 1, 1 }, &no_limits, true, NULL))
        for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
          for (guint cell = 0; cell < 4 * SOL_WIDTH; cell++)
            g_assert_true (sol_layer_allows (layer, scenario->layers[layer][cell]));
    }
  g_assert_cmpuint (refused, >=, size);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/clip/paste-elsewhere", test_paste_elsewhere);
  g_test_add_func ("/clip/paste-at-home", test_paste_at_home);
  g_test_add_func ("/clip/choice-of-parts", test_choice_of_parts);
  g_test_add_func ("/clip/cut-and-paste-in-place", test_cut_and_paste_in_place);
  g_test_add_func ("/clip/cut-keeps-roles", test_cut_keeps_roles);
  g_test_add_func ("/clip/paste-that-does-not-fit", test_paste_that_does_not_fit);
  g_test_add_func ("/clip/no-room-for-a-lord", test_no_room_for_a_lord);
  g_test_add_func ("/clip/move-keeps-slots", test_move_keeps_slots);
  g_test_add_func ("/clip/move-around-locks", test_move_around_locks);
  g_test_add_func ("/clip/turns", test_turns);
  g_test_add_func ("/clip/whole-map-will-not-rotate", test_whole_map_will_not_rotate);
  g_test_add_func ("/clip/damaged-bytes", test_damaged_bytes);
  return g_test_run ();
}
