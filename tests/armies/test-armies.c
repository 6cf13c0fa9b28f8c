/* Adding, moving and removing pieces, their roles and their fields. */
#include "engine/edit/armies/range.h"
#include "engine/edit/armies/roles.h"
#include "tests/armies/world.h"

static void
set_field (SolScenario *scenario, SolPiece *piece, const char *id, int value)
{
  g_assert_true (sol_field_set (sol_field_find (sol_piece_subject (*piece), id), scenario, piece,
                                value, NULL));
}

static void
test_painting_gives_and_frees (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  g_autoptr (SolScenario) before = sol_scenario_copy (scenario);
  SolCell dark = scenario->places[SOL_PLACE_DARK_CITADEL].at;
  guint keep = build_keep (scenario, dark.x + 1, dark.y);
  SolCell cell = scenario->places[keep].at;

  g_assert_cmpint (sol_place_role (keep), ==, SOL_ROLE_NONE);
  g_assert_cmpuint (scenario->places[keep].race, ==, SOL_RACE_DOOMDARK);
  g_assert_cmpuint (scenario->places[keep].size, >, 0);

  scenario->places[keep].size = 77;
  sol_armies_set_terrain (scenario, cell, SOL_TERRAIN_CITADEL, NULL);
  g_assert_cmpuint (scenario->places[keep].size, ==, 77);
  g_assert_cmpuint (sol_armies_count (scenario).strongholds, ==, 3);

  sol_armies_set_terrain (scenario, cell, sol_scenario_terrain (before, cell), NULL);
  g_assert_true (sol_scenario_equal (scenario, before));
}

static void
test_citadel_takes_vacant_role (void)
{
  g_autoptr (SolScenario) scenario = new_world ();

  sol_armies_remove (scenario, sol_piece (SOL_PIECE_PLACE, SOL_PLACE_DARK_CITADEL));
  g_assert_cmpuint (build_keep (scenario, 3, 30), !=, SOL_PLACE_DARK_CITADEL);
  sol_armies_set_terrain (scenario, sol_cell (4, 30), SOL_TERRAIN_CITADEL, NULL);
  sol_assert_cell (scenario->places[SOL_PLACE_DARK_CITADEL].at, 4, 30);
  g_assert_cmpuint (scenario->places[SOL_PLACE_DARK_CITADEL].race, ==, SOL_RACE_DOOMDARK);
}

static void
assert_declined (GError **error, const char *reason)
{
  g_assert_error (*error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL);
  g_assert_nonnull (strstr ((*error)->message, reason));
  g_clear_error (error);
}

static void
test_one_too_many (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  g_autoptr (SolScenario) full = NULL;
  SolRegiment model = { { 5, 5 }, SOL_ORDER_WANDER, .size = 1 };
  GError *error = NULL;

  for (int i = 0; i < SOL_N_GARRISONS - 2; i++)
    build_keep (scenario, i % 50, 30 + i / 50);
  for (int i = 0; i < SOL_N_WAYPOINTS; i++)
    g_assert_cmpint (sol_armies_add_waypoint (scenario, sol_cell (i, 9), NULL), ==,
                     SOL_N_GARRISONS + i);
  g_assert_true (sol_armies_add_stack (scenario, &model, SOL_N_REGIMENTS - 2, NULL, NULL));
  full = sol_scenario_copy (scenario);

  g_assert_false (sol_armies_set_terrain (scenario, sol_cell (7, 7), SOL_TERRAIN_KEEP, &error));
  assert_declined (&error, "7,7: the game holds 102");
  g_assert_cmpint (sol_armies_add_waypoint (scenario, sol_cell (7, 7), &error), ==, -1);
  assert_declined (&error, "10 waypoints");
  g_assert_false (sol_armies_add_stack (scenario, &model, 3, NULL, &error));
  assert_declined (&error, "2 are left");
  g_assert_cmpint (sol_armies_add_lord (scenario, sol_cell (7, 7), &error), ==, -1);
  assert_declined (&error, "All 32 lords");
  g_assert_true (sol_scenario_equal (scenario, full));
}

static void
test_buildings_move (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  g_autoptr (GError) error = NULL;
  SolPiece west = sol_piece (SOL_PIECE_PLACE, build_keep (scenario, 3, 30));
  SolPiece east = sol_piece (SOL_PIECE_PLACE, build_keep (scenario, 4, 30));
  SolPiece tower = { SOL_PIECE_TOWER, 0 };
  SolCell old_tower = scenario->tower;
  SolPieceSet both = { 0 };

  g_assert_false (sol_armies_move (scenario, west, sol_cell (4, 30), &error));
  g_assert_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_OCCUPIED);
  g_assert_false (sol_armies_move (scenario, tower, sol_cell (4, 30), NULL));

  both.has[SOL_PIECE_PLACE][west.index] = both.has[SOL_PIECE_PLACE][east.index] = true;
  g_assert_false (sol_armies_shift (scenario, &both, -4, 0, NULL));
  g_assert_true (sol_armies_shift (scenario, &both, 1, 0, NULL));
  sol_assert_cell (scenario->places[west.index].at, 4, 30);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (3, 30)), ==, SOL_TERRAIN_PLAINS);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (4, 30)), ==, SOL_TERRAIN_KEEP);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (5, 30)), ==, SOL_TERRAIN_KEEP);

  g_assert_true (sol_armies_move (scenario, tower, sol_cell (8, 30), NULL));
  g_assert_cmpint (sol_scenario_terrain (scenario, old_tower), ==, SOL_TERRAIN_PLAINS);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (8, 30)), ==, SOL_TERRAIN_TOWER);

  /* On to another tower only the role moves. */
  sol_armies_set_terrain (scenario, sol_cell (9, 30), SOL_TERRAIN_TOWER, NULL);
  g_assert_true (sol_armies_move (scenario, tower, sol_cell (9, 30), NULL));
  sol_assert_cell (scenario->tower, 9, 30);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (8, 30)), ==, SOL_TERRAIN_TOWER);
}

static void
test_lord_roles (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  SolRegiment *hunter = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_HUNT, 25)];
  SolPiece lord = { SOL_PIECE_LORD, 25 };

  scenario->lords[25].record.hidden = 1;
  set_field (scenario, &lord, "role", SOL_LORD_HEIR);
  g_assert_cmpuint (lord.index, ==, SOL_LORD_HEIR);
  g_assert_cmpstr (sol_lord_short_name (scenario, SOL_LORD_HEIR).text, ==, "Blood");
  g_assert_cmpstr (sol_lord_short_name (scenario, 25).text, ==, "Morkin");
  g_assert_cmpuint (scenario->lords[SOL_LORD_HEIR].record.hidden, ==, 0);
  g_assert_cmpuint (scenario->lords[SOL_LORD_HEIR].record.command, ==, SOL_COMMAND_RECRUITED);
  g_assert_cmpuint (hunter->target, ==, SOL_LORD_HEIR);

  set_field (scenario, &lord, "role", SOL_LORD_MOONPRINCE);
  g_assert_cmpuint (scenario->lords[SOL_LORD_MOONPRINCE].record.carries, ==, SOL_OBJECT_MOON_RING);
  g_assert_cmpuint (scenario->lords[SOL_LORD_HEIR].record.carries, ==, SOL_OBJECT_NOTHING);
  g_assert_cmpint (sol_lord_key (25), ==, 'S');
}

static void
test_citadel_roles (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  SolCell old = scenario->places[SOL_PLACE_DARK_CITADEL].at;
  guint keep = build_keep (scenario, 44, 58);
  SolRegiment *guard = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_GO_TO, keep)];

  sol_route_add_link (scenario, SOL_PLACE_DARK_CITADEL, keep);
  g_assert_cmpuint (sol_armies_give_place_role (scenario, keep, SOL_ROLE_DARK_CITADEL), ==,
                    SOL_PLACE_DARK_CITADEL);
  sol_assert_cell (scenario->places[SOL_PLACE_DARK_CITADEL].at, 44, 58);
  g_assert_cmpuint (scenario->places[SOL_PLACE_DARK_CITADEL].race, ==, SOL_RACE_DOOMDARK);
  g_assert_true (sol_cell_equal (scenario->places[keep].at, old));
  g_assert_cmpuint (scenario->places[keep].left, ==, SOL_PLACE_DARK_CITADEL);
  g_assert_cmpuint (guard->target, ==, SOL_PLACE_DARK_CITADEL);
}

static void
test_fork_fields (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  const SolField *left = sol_field_find (SOL_SUBJECT_STRONGHOLD, "left");
  const SolField *right = sol_field_find (SOL_SUBJECT_STRONGHOLD, "right");
  SolPiece keep = sol_piece (SOL_PIECE_PLACE, build_keep (scenario, 44, 58));
  const int no_fork = sol_field_get (right, scenario, keep);

  sol_field_set (left, scenario, &keep, SOL_PLACE_HOME_CITADEL, NULL);
  g_assert_cmpstr (sol_field_format (right, scenario, keep).text, ==, "(No fork)");
  sol_field_set (right, scenario, &keep, SOL_PLACE_DARK_CITADEL, NULL);
  g_assert_cmpuint (scenario->places[keep.index].left, ==, SOL_PLACE_HOME_CITADEL);
  sol_field_set (right, scenario, &keep, no_fork, NULL);
  g_assert_cmpuint (scenario->places[keep.index].right, ==, SOL_PLACE_HOME_CITADEL);
}

static void
test_unused_lords (void)
{
  g_autoptr (SolScenario) scenario = new_world ();
  SolRegiment *hunter = &scenario->regiments[add_regiment (scenario, 5, 5, SOL_ORDER_HUNT, 9)];
  SolLordRecord record = scenario->lords[9].record;
  SolPiece lord = { SOL_PIECE_LORD, 9 };

  scenario->current_lord = 9;
  set_field (scenario, &lord, "in-play", FALSE);
  g_assert_cmpuint (sol_armies_count (scenario).lords, ==, 31);
  g_assert_cmpuint (hunter->target, ==, SOL_LORD_MOONPRINCE);
  g_assert_cmpuint (scenario->current_lord, ==, SOL_LORD_MOONPRINCE);
  set_field (scenario, &lord, "in-play", TRUE);
  g_assert_cmpint (memcmp (&scenario->lords[9].record, &record, sizeof record), ==, 0);

  sol_lord_record_init (&scenario->lords[9].record, SOL_RACE_FREE, sol_cell (0, 1));
  scenario->lords[9].unused = true;
  sol_scenario_set (scenario, SOL_LAYER_DOMAIN, sol_cell (3, 30), 31);
  g_assert_cmpint (sol_armies_add_lord (scenario, sol_cell (3, 30), NULL), ==, 9);
  g_assert_cmpstr (sol_lord_name (scenario, 9).text, ==, "Lord Moon");
  g_assert_true (scenario->lords[9].record.recruited_by & scenario->lords[0].record.recruits);

  sol_lord_record_init (&scenario->lords[10].record, SOL_RACE_FREE, sol_cell (0, 1));
  scenario->lords[10].unused = true;
  g_assert_cmpint (sol_armies_add_lord (scenario, sol_cell (3, 30), NULL), ==, 10);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (i != 10)
      g_assert_cmpstr (sol_lord_name (scenario, i).text, !=, sol_lord_name (scenario, 10).text);
}

static void
test_names (void)
{
  g_autoptr (SolScenario) scenario = new_world ();

  sol_lord_set_name (scenario, 25, " Aldric ");
  g_assert_cmpstr (sol_lord_name (scenario, 25).text, ==, "Lord Aldric");
  sol_lord_set_name (scenario, 25, "gard");
  g_assert_cmpstr (scenario->lords[25].name, ==, "");
  g_assert_cmpstr (sol_lord_name (scenario, 25).text, ==, "Lord Gard");
  sol_lord_set_name (scenario, SOL_LORD_MOONPRINCE, "");
  g_assert_cmpuint (scenario->lords[SOL_LORD_MOONPRINCE].record.word, <, SOL_N_DOMAINS);
}

/* ---- Properties ---- */

static SolPiece
random_piece (const SolScenario *scenario)
{
  for (;;)
    {
      SolPieceKind kind = (SolPieceKind) g_test_rand_int_range (SOL_PIECE_NONE, SOL_PIECE_RELIC);
      SolPiece piece = { kind, 0 };

      if (kind != SOL_PIECE_NONE)
        piece.index = (guint8) g_test_rand_int_range (0, (int) sol_piece_capacity (kind));
      if (kind <= SOL_PIECE_LORD || sol_scenario_locate (scenario, piece, NULL))
        return piece;
    }
}

static SolCell
random_cell (void)
{
  return sol_cell (g_test_rand_int_range (10, 24), g_test_rand_int_range (20, 34));
}

/* Whatever a form offers for a field, the field then holds. */
static void
set_random_field (SolScenario *scenario, SolPiece piece)
{
  const SolField *field = sol_fields (sol_piece_subject (piece));
  int count = 0, value, scale;

  while (field[count].id != NULL)
    count++;
  field += g_test_rand_int_range (0, count);
  scale = MAX (field->scale, 1);
  value = field->kind == SOL_FIELD_CELL
              ? sol_field_pack_cell (random_cell ())
              : g_test_rand_int_range (field->min, field->max + 1) / scale * scale;
  if (field->choice != NULL && field->choice (scenario, piece, value).text[0] == '\0')
    return;
  if (sol_field_set (field, scenario, &piece, value, NULL) && !g_str_equal (field->id, "order"))
    g_assert_cmpint (sol_field_get (field, scenario, piece), ==, value);
}

static void
edit_at_random (SolScenario *scenario)
{
  SolRegiment model = { random_cell (), .size = 9 };
  int choice = g_test_rand_int_range (0, 12);

  sol_regiment_set_order (scenario, &model, (SolOrder) g_test_rand_int_range (0, SOL_N_ORDERS), -1);
  if (choice < 3)
    sol_armies_set_terrain (scenario, model.at, choice == 0 ? SOL_TERRAIN_FOREST : SOL_TERRAIN_KEEP,
                            NULL);
  else if (choice == 3)
    sol_armies_add_waypoint (scenario, model.at, NULL);
  else if (choice == 4)
    sol_armies_add_regiment (scenario, &model, NULL);
  else if (choice == 5)
    sol_armies_remove (scenario, random_piece (scenario));
  else
    set_random_field (scenario, random_piece (scenario));
}

static void
assert_whole (const SolScenario *scenario)
{
  guint buildings = 0;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    buildings += sol_terrain_is_stronghold (scenario->layers[SOL_LAYER_TERRAIN][i]);
  g_assert_cmpuint (buildings, ==, sol_armies_count (scenario).strongholds);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      const SolPlace *place = &scenario->places[i];

      g_assert_true (!place->used || sol_scenario_has_place (scenario, place->left));
      g_assert_true (!place->used || sol_scenario_has_place (scenario, place->right));
      if (place->used && i < SOL_N_GARRISONS)
        g_assert_true (sol_terrain_is_stronghold (sol_scenario_terrain (scenario, place->at)));
    }
  for (const SolRegiment *r = scenario->regiments; r < scenario->regiments + SOL_N_REGIMENTS; r++)
    if (r->size != 0 && r->order != SOL_ORDER_WANDER)
      g_assert_cmpint (sol_regiment_target (scenario, r).kind, !=, SOL_PIECE_NONE);
}

static void
test_random_edits (void)
{
  g_autoptr (SolScenario) scenario = new_world ();

  for (guint i = 0; i < (g_test_thorough () ? 200000 : 8000); i++)
    {
      edit_at_random (scenario);
      assert_whole (scenario);
    }
}

static void
test_any_bytes (void)
{
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);
  SolPieceSet all = { 0 };
  SolImage image;
  SolRegimentRange range;

  for (guint i = 0; i < sizeof image; i++)
    ((guint8 *) &image)[i] = (guint8) g_test_rand_int ();
  sol_scenario_init_from_image (scenario, &image);
  for (guint i = 0; i < 400; i++)
    {
      SolPiece piece = random_piece (scenario);

      for (const SolField *field = sol_fields (sol_piece_subject (piece)); field->id != NULL;
           field++)
        g_assert_true (g_utf8_validate (sol_field_format (field, scenario, piece).text, -1, NULL));
      all.has[piece.kind][piece.index] = true;
      if (i % 8 == 0)
        sol_armies_remove (scenario, piece);
    }
  sol_regiments_range (scenario, &all, &range);
  sol_cell_set_subtract (&range.usual, &range.possible);
  g_assert_true (sol_cell_set_is_empty (&range.usual));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/armies/painting-gives-and-frees", test_painting_gives_and_frees);
  g_test_add_func ("/armies/citadel-takes-vacant-role", test_citadel_takes_vacant_role);
  g_test_add_func ("/armies/one-too-many", test_one_too_many);
  g_test_add_func ("/armies/buildings-move", test_buildings_move);
  g_test_add_func ("/armies/lord-roles", test_lord_roles);
  g_test_add_func ("/armies/citadel-roles", test_citadel_roles);
  g_test_add_func ("/armies/unused-lords", test_unused_lords);
  g_test_add_func ("/armies/names", test_names);
  g_test_add_func ("/armies/random-edits", test_random_edits);
  g_test_add_func ("/armies/any-bytes", test_any_bytes);
  g_test_add_func ("/armies/fork-fields", test_fork_fields);
  return g_test_run ();
}
