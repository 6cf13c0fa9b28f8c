/* Thousands of random edits to land and armies, through the document: undoing restores the bytes.
 */
#include "editor/app/document.h"
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/roles.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/edit/land/clip.h"
#include "tests/land/cells.h"
#include "tests/support/support.h"

static guint
below (guint limit)
{
  return (guint) g_test_rand_int_range (0, (gint32) limit);
}

static SolCell
any_cell (void)
{
  return sol_cell_from_index (below (SOL_N_CELLS));
}

static SolCellSet
any_shape (void)
{
  const SolCell from = any_cell ();
  SolCellSet cells = { 0 };

  sol_shape_add (&cells, below (SOL_N_SHAPES), from,
                 sol_cell (from.x + (int) below (9), from.y + (int) below (9)));
  sol_shape_thicken (&cells, 1 + below (2), below (2));
  /* An ellipse from a corner of the map may miss it altogether. */
  if (sol_cell_set_is_empty (&cells))
    sol_cell_set_add (&cells, from);
  return cells;
}

static SolParts
any_locks (void)
{
  return below (4) == 0 ? below (SOL_ALL_PARTS + 1) : 0;
}

static SolLimits
any_limits (void)
{
  SolLimits limits = { .locked = any_locks () };

  if (below (4) == 0)
    limits.within = box (10, 10, 50, 50);
  return limits;
}

static gboolean
any_piece (const SolScenario *scenario, SolPieceKind kind, SolPiece *piece)
{
  for (guint i = 0, start = below (256); i < sol_piece_capacity (kind); i++)
    {
      *piece = sol_piece (kind, (start + i) % sol_piece_capacity (kind));
      if (sol_scenario_locate (scenario, *piece, NULL))
        return TRUE;
    }
  return FALSE;
}

static void
paint (SolScenario *scenario)
{
  const SolLayer layer = below (SOL_N_LAYERS);
  const SolLimits limits = any_limits ();
  const SolMirror mirror = below (SOL_N_MIRRORS);
  SolScatter scatter = { .density = (guint8) (1 + below (100)), .seed = below (1000) };
  SolCellSet cells = any_shape ();
  SolCoat coat;

  sol_shape_mirror (&cells, mirror);
  for (int i = 0; i < 3; i++)
    scatter.weights[below (sol_layer_n_values (layer))]++;
  sol_coat_init_scattered (&coat, &cells, &scatter, mirror);
  sol_land_paint (scenario, layer, &coat, &limits, NULL);
}

static void
fill (SolScenario *scenario)
{
  const SolLayer layer = below (SOL_N_LAYERS);
  const SolLimits limits = any_limits ();
  SolCellSet cells = { 0 };

  sol_shape_flood (&cells, scenario, layer, any_cell (), &limits.within);
  sol_land_fill (scenario, layer, &cells, (guint8) below (sol_layer_n_values (layer)), &limits,
                 NULL);
}

static void
erase (SolScenario *scenario)
{
  const SolCellSet cells = any_shape ();

  sol_land_erase (scenario, &cells, below (SOL_ALL_PARTS + 1), any_locks ());
}

static void
paste (SolScenario *scenario)
{
  const SolCellSet cells = any_shape ();
  const SolLimits limits = any_limits ();
  g_autoptr (SolClip) clip = sol_clip_new (scenario, &cells, below (SOL_ALL_PARTS + 1), 0);

  sol_clip_turn (clip, below (4), NULL);
  sol_clip_paste (clip, scenario, sol_clip_centre_on (clip, any_cell ()), &limits, below (2), NULL);
}

static void
move (SolScenario *scenario)
{
  const SolCellSet cells = any_shape ();
  const SolParts locked = any_locks ();
  g_autoptr (SolClip) clip = sol_clip_lift (scenario, &cells, below (SOL_ALL_PARTS + 1), locked);

  sol_clip_turn (clip, below (4), NULL);
  g_assert_true (sol_clip_move (clip, scenario, &cells,
                                sol_clip_confine (clip, sol_clip_centre_on (clip, any_cell ())),
                                locked, NULL));
}

static void
add_piece (SolScenario *scenario)
{
  SolRegiment regiment = { .at = any_cell (), .size = (guint8) (1 + below (255)) };

  sol_regiment_set_order (scenario, &regiment, below (SOL_N_ORDERS), (int) below (SOL_N_PLACES));
  sol_armies_add_stack (scenario, &regiment, 1 + below (3), NULL, NULL);
  if (below (3) == 0)
    sol_armies_add_lord (scenario, any_cell (), NULL);
  if (below (3) == 0)
    sol_armies_add_waypoint (scenario, any_cell (), NULL);
}

static void
move_or_remove_piece (SolScenario *scenario)
{
  SolPiece piece;

  if (!any_piece (scenario, SOL_PIECE_LORD + below (SOL_PIECE_LAKE), &piece))
    return;
  if (below (3) == 0)
    sol_armies_remove (scenario, piece);
  else
    sol_armies_move (scenario, piece, any_cell (), NULL);
}

static void
reorganise (SolScenario *scenario)
{
  SolPiece from, to, lord;

  if (any_piece (scenario, SOL_PIECE_LORD, &lord))
    sol_armies_give_lord_slot (scenario, lord.index, below (SOL_N_LORDS));
  if (!any_piece (scenario, SOL_PIECE_PLACE, &from) || !any_piece (scenario, SOL_PIECE_PLACE, &to))
    return;
  sol_route_add_link (scenario, from.index, to.index);
  if (sol_piece_is_stronghold (from))
    sol_armies_give_place_role (scenario, from.index, SOL_ROLE_DARK_CITADEL + below (2));
}

/* In a world that began sound, every keep has one garrison and every link leads somewhere. */
static void
assert_sound (const SolScenario *scenario)
{
  SolCellSet keeps, citadels;

  sol_scenario_find (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_KEEP, &keeps);
  sol_scenario_find (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_CITADEL, &citadels);
  sol_cell_set_unite (&keeps, &citadels);
  g_assert_cmpuint (sol_cell_set_count (&keeps), ==, sol_armies_count (scenario).strongholds);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (scenario->places[i].used)
      {
        g_assert_true (i >= SOL_N_GARRISONS || sol_cell_set_has (&keeps, scenario->places[i].at));
        g_assert_true (sol_scenario_has_place (scenario, scenario->places[i].left));
        g_assert_true (sol_scenario_has_place (scenario, scenario->places[i].right));
      }
}

static void
edit_once (SolDocument *document)
{
  static void (*const edits[]) (SolScenario *) = {
    paint, paint, fill, erase, paste, move, add_piece, move_or_remove_piece, reorganise
  };
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  edits[below (G_N_ELEMENTS (edits))](draft);
  if (below (3) == 0)
    sol_document_edit_merging (document, "Stroke", "stroke", draft);
  else
    sol_document_edit (document, "Edit", draft);
  if (below (40) == 0)
    sol_document_cancel_step (document);
  if (below (40) == 0 && sol_document_can_undo (document))
    sol_document_undo (document);
}

static void
edit_and_undo (const SolScenario *start, guint n_edits, gboolean sound)
{
  g_autoptr (SolDocument) document = sol_document_new (start);
  const SolScenario *now = sol_document_get_scenario (document);
  g_autoptr (SolScenario) end = NULL;
  SolImage before, after;
  guint steps;

  sol_scenario_compile (start, &before);
  for (guint i = 0; i < n_edits; i++)
    {
      edit_once (document);
      if (sound)
        assert_sound (now);
    }
  end = sol_scenario_copy (now);
  steps = sol_document_get_position (document);
  g_assert_cmpuint (steps, >, n_edits / 2);

  while (sol_document_can_undo (document))
    sol_document_undo (document);
  sol_scenario_compile (now, &after);
  g_assert_cmpint (memcmp (&after, &before, sizeof after), ==, 0);
  g_assert_cmpint (memcmp (now, start, sizeof *now), ==, 0);
  g_assert_false (sol_document_is_modified (document));

  sol_document_go_to (document, steps);
  g_assert_cmpint (memcmp (now, end, sizeof *now), ==, 0);
}

static void
test_new_world (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  edit_and_undo (scenario, g_test_thorough () ? 50000 : 3000, TRUE);
}

/* Any 10,002 bytes open, with stale markers and references that lead nowhere. */
static void
test_random_image (void)
{
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);
  SolImage image;

  for (gsize i = 0; i < sizeof image; i++)
    ((guint8 *) &image)[i] = (guint8) below (256);
  sol_scenario_init_from_image (scenario, &image);
  edit_and_undo (scenario, g_test_thorough () ? 20000 : 1000, FALSE);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/random-edits/new-world", test_new_world);
  g_test_add_func ("/random-edits/random-image", test_random_image);
  return g_test_run ();
}
