/* The land tools in the real window. The checks share one, which is slow to open. */
#include <gdk/x11/gdkx.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/stamp-tool.h"
#include "editor/app/land/stamps.h"
#include "editor/app/land/studio.h"
#include "engine/edit/armies/pieces.h"
#include "tests/land/cells.h"
#include "tests/window-support/window-support.h"

static SolWorkbench *bench;
static SolDocument *document;
static const SolScenario *world;

static void
set_option (SolOption option, guint value)
{
  sol_studio_set (sol_studio_for (bench), option, value);
}

static void
start_afresh (void)
{
  g_autoptr (SolScenario) plains = new_plains ();

  sol_document_replace (document, plains);
  set_option (SOL_OPTION_LAYER, SOL_LAYER_TERRAIN);
  set_option (SOL_OPTION_VALUE, SOL_TERRAIN_FOREST);
  set_option (SOL_OPTION_SIZE, 1);
  sol_workbench_set_tool (bench, "brush");
  gtk_widget_grab_focus (sol_workbench_get_centre (bench));
}

static void
drag (SolWorkbench *workbench, SolCell from, SolCell to, GdkModifierType modifiers)
{
  sol_test_stroke (workbench, (SolCell[]){ from, to }, 2, modifiers);
}

static guint
count_terrain (SolTerrain terrain)
{
  return count_value (world, SOL_LAYER_TERRAIN, (guint8) terrain);
}

static guint
count_selected (void)
{
  return sol_cell_set_count (sol_workbench_get_selection (bench));
}

static void
select_box (SolCellSet cells)
{
  sol_workbench_set_selection (bench, &cells);
}

static SolPointer
pointer_at (int x, int y, guint button)
{
  return (SolPointer){ x + 0.5, y - 0.5, sol_cell (x, y), TRUE, button, 0 };
}

static void
check_brush (void)
{
  const SolPointer picker = pointer_at (30, 1, GDK_BUTTON_SECONDARY);

  drag (bench, sol_cell (0, 1), sol_cell (63, 20), 0);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 64);
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 1);

  sol_test_click (sol_test_find (sol_workbench_show_panel (bench, "palette"), "Domains"));
  sol_test_key (bench, "bracketright");
  sol_test_click_cell (bench, sol_cell (5, 50));
  g_assert_cmpuint (count_value (world, SOL_LAYER_DOMAIN, 1), ==, 4);

  sol_test_key (bench, "1");
  sol_workbench_tool_press (bench, &picker);
  sol_workbench_tool_release (bench, &picker);
  g_assert_cmpuint (sol_studio_get (sol_studio_for (bench), SOL_OPTION_VALUE), ==,
                    SOL_TERRAIN_PLAINS);

  sol_test_key (bench, "e");
  drag (bench, sol_cell (0, 1), sol_cell (63, 20), 0);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 0);
}

static void
check_shapes_and_escape (void)
{
  const SolPointer from = pointer_at (2, 2, GDK_BUTTON_PRIMARY);
  const SolPointer to = pointer_at (9, 9, GDK_BUTTON_PRIMARY);

  for (int i = 0; i < 2; i++)
    {
      sol_test_key (bench, i == 0 ? "b" : "p");
      sol_workbench_tool_press (bench, &from);
      sol_workbench_tool_drag (bench, &to);
      sol_test_key (bench, "Escape");
      sol_workbench_tool_release (bench, &to);
      g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 0);
      g_assert_cmpuint (sol_document_get_n_steps (document), ==, 0);
    }
  set_option (SOL_OPTION_MIRROR, SOL_MIRROR_FOUR_WAYS);
  drag (bench, sol_cell (2, 2), sol_cell (4, 9), GDK_SHIFT_MASK);
  set_option (SOL_OPTION_MIRROR, SOL_MIRROR_NONE);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 4 * 9);
}

static void
check_mixed_shapes (void)
{
  GtkWidget *palette = sol_workbench_show_panel (bench, "palette");

  sol_workbench_set_tool (bench, "shapes");
  g_assert_false (sol_test_shows (palette, "Density"));
  set_option (SOL_OPTION_MIXED, TRUE);
  g_assert_true (sol_test_shows (palette, "Density"));
  gtk_widget_activate (sol_test_find (palette, "Henge"));
  drag (bench, sol_cell (2, 2), sol_cell (60, 60), 0);
  set_option (SOL_OPTION_MIXED, FALSE);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_HENGE), >, 0);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), >, count_terrain (SOL_TERRAIN_HENGE));
}

static void
check_selection (void)
{
  sol_test_key (bench, "r");
  drag (bench, sol_cell (2, 2), sol_cell (5, 5), 0);
  drag (bench, sol_cell (20, 2), sol_cell (21, 3), GDK_SHIFT_MASK);
  drag (bench, sol_cell (2, 2), sol_cell (2, 5), GDK_CONTROL_MASK);
  g_assert_cmpuint (count_selected (), ==, 16);

  sol_test_key (bench, "f");
  sol_test_click_cell (bench, sol_cell (4, 4));
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 12);
  drag (bench, sol_cell (4, 4), sol_cell (4, 4), GDK_SHIFT_MASK);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 16);

  sol_test_click_cell (bench, sol_cell (40, 40));
  g_assert_nonnull (strstr (sol_test_last_toast (bench), "inside the selection"));

  sol_test_key (bench, "w");
  sol_test_click_cell (bench, sol_cell (20, 2));
  g_assert_cmpuint (count_selected (), ==, 4);
  sol_test_key (bench, "s");
  sol_test_click_cell (bench, sol_cell (20, 2));
  g_assert_cmpuint (count_selected (), ==, 16);
  sol_test_key (bench, "Delete");
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 0);
}

static void
check_move (void)
{
  drag (bench, sol_cell (10, 10), sol_cell (12, 10), 0);
  set_option (SOL_OPTION_VALUE, SOL_TERRAIN_KEEP);
  sol_test_click_cell (bench, sol_cell (21, 10));
  select_box (box (10, 10, 12, 10));

  /* The keep is covered by the first move, and comes back after the second. */
  sol_test_key (bench, "m");
  drag (bench, sol_cell (10, 10), sol_cell (20, 10), 0);
  g_assert_cmpuint (sol_armies_count (world).strongholds, ==, 0);
  drag (bench, sol_cell (20, 10), sol_cell (30, 10), 0);
  g_assert_cmpuint (sol_armies_count (world).strongholds, ==, 1);

  sol_test_key (bench, "z");
  g_assert_cmpint (sol_scenario_terrain (world, sol_cell (31, 9)), ==, SOL_TERRAIN_FOREST);
  g_assert_true (sol_cell_set_has (sol_workbench_get_selection (bench), sol_cell (31, 11)));
  for (int i = 0; i < 3; i++)
    sol_document_undo (document);
  g_assert_true (sol_cell_set_has (sol_workbench_get_selection (bench), sol_cell (10, 10)));
}

static void
check_paste_between_windows (void)
{
  g_autoptr (SolScenario) plains = new_plains ();
  SolWorkbench *other;

  set_option (SOL_OPTION_VALUE, SOL_TERRAIN_KEEP);
  sol_test_click_cell (bench, sol_cell (10, 10));
  select_box (box (10, 10, 12, 10));
  sol_test_activate (bench, "cut");
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_KEEP), ==, 0);

  other = sol_test_window_open (plains);
  sol_test_activate (other, "paste");
  SOL_TEST_WAIT_UNTIL (g_str_equal (sol_workbench_get_tool (other)->id, "stamp"));
  sol_test_activate (other, "flip-across");
  sol_test_click_cell (other, sol_cell (40, 40));
  g_assert_cmpint (
      sol_scenario_stronghold_at (sol_workbench_get_scenario (other), sol_cell (41, 40)), >=, 0);
  sol_test_window_close (other);

  sol_test_activate (bench, "paste-in-place");
  SOL_TEST_WAIT_UNTIL (sol_scenario_terrain (world, sol_cell (10, 10)) == SOL_TERRAIN_KEEP);
}

static void
check_paste_without_room_for_lords (void)
{
  g_autoptr (SolScenario) source = sol_scenario_new ();
  g_autoptr (SolScenario) full = sol_scenario_new ();
  const SolCellSet cells = box (10, 40, 14, 42);

  SOL_TEXT_SET (source->lords[0].name, "Stranger");
  sol_scenario_set (source, SOL_LAYER_TERRAIN, sol_cell (10, 40), SOL_TERRAIN_HENGE);
  sol_document_replace (document, full);
  sol_stamp_tool_hold (bench, sol_clip_new (source, &cells, SOL_ALL_PARTS, 0), TRUE);
  g_assert_nonnull (strstr (sol_test_last_toast (bench), "no room for more lords"));
  sol_test_click_cell (bench, sol_cell (30, 30));
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_HENGE), ==, 1);
  g_assert_cmpint (memcmp (world->lords, full->lords, sizeof full->lords), ==, 0);

  sol_document_replace (document, source);
  select_box (cells);
  sol_test_activate (bench, "copy");
  sol_document_replace (document, full);
  sol_test_activate (bench, "paste-in-place");
  SOL_TEST_WAIT_UNTIL (sol_scenario_terrain (world, sol_cell (10, 40)) == SOL_TERRAIN_HENGE);
  g_assert_cmpint (memcmp (world->lords, full->lords, sizeof full->lords), ==, 0);
}

static void
check_stamps (void)
{
  g_auto (GStrv) names = NULL;
  GtkWindow *window = sol_workbench_get_window (bench);

  drag (bench, sol_cell (10, 10), sol_cell (12, 10), 0);
  for (int i = 0; i < 2; i++)
    {
      select_box (box (10, 10, 12, 10));
      sol_test_activate (bench, "keep-stamp");
      gtk_editable_set_text (sol_test_find_type (sol_test_dialog (bench), GTK_TYPE_ENTRY),
                             "<Oak> & Ash/Elm");
      sol_test_answer (bench, "keep");
    }
  names = sol_stamps_list ();
  g_assert_cmpstrv (names, ((const char *[]){ "<Oak> & Ash-Elm", "<Oak> & Ash-Elm 2", NULL }));

  start_afresh ();
  sol_test_activate (bench, "tool::stamp");
  sol_test_click (sol_test_find (window, names[1]));
  sol_test_click_cell (bench, sol_cell (30, 30));
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 3);
}

static void
check_taking_a_stamp (void)
{
  const SolPointer from = pointer_at (10, 10, GDK_BUTTON_SECONDARY);
  const SolPointer to = pointer_at (12, 10, GDK_BUTTON_SECONDARY);

  drag (bench, sol_cell (10, 10), sol_cell (11, 10), 0);
  sol_workbench_tool_press (bench, &from);
  sol_workbench_tool_drag (bench, &to);
  sol_workbench_tool_release (bench, &to);
  g_assert_cmpstr (sol_workbench_get_tool (bench)->id, ==, "stamp");

  drag (bench, sol_cell (20, 20), sol_cell (27, 20), 0);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 2 + 3 * 2);
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 2);

  set_option (SOL_OPTION_STAMPED, SOL_ALL_PARTS & ~sol_layer_part (SOL_LAYER_TERRAIN));
  sol_test_click_cell (bench, sol_cell (40, 40));
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 2);
}

static void
check_locks_and_limits (void)
{
  GtkWidget *layers = sol_workbench_show_panel (bench, "layers");

  sol_test_click (sol_test_find (layers, "Lock Terrain"));
  sol_test_click_cell (bench, sol_cell (5, 5));
  g_assert_nonnull (strstr (sol_test_last_toast (bench), "locked"));
  sol_test_click (sol_test_find (layers, "Lock Terrain"));

  sol_test_click (sol_test_find (layers, "Show Lords"));
  g_assert_false (sol_map_view_get_style (sol_editor_map (bench))->flags & SOL_MAP_LORDS);

  set_option (SOL_OPTION_VALUE, SOL_TERRAIN_KEEP);
  sol_workbench_set_tool (bench, "fill");
  sol_test_click_cell (bench, sol_cell (5, 5));
  g_assert_nonnull (strstr (sol_test_last_toast (bench), "102"));
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 0);
}

static void
check_keyboard (void)
{
  SolMapView *map = sol_editor_map (bench);
  const double fitted = sol_map_view_get_viewport (map)->cell;
  const GtkInscription *readout = sol_test_find (sol_workbench_get_window (bench), "readout");

  sol_test_key (bench, "<Ctrl>k");
  gtk_editable_set_text (sol_test_find_type (map, GTK_TYPE_SEARCH_ENTRY), "11,41");
  sol_test_key (bench, "Return");
  sol_test_key (bench, "Right");
  sol_test_key (bench, "Return");
  g_assert_cmpint (sol_scenario_terrain (world, sol_cell (12, 41)), ==, SOL_TERRAIN_FOREST);
  g_assert_cmpstr (gtk_inscription_get_text ((GtkInscription *) readout), ==,
                   "12,41  the Forest of The  ·  2 at 31244, 0 at 35148");

  for (int i = 0; i < 4; i++)
    sol_test_key (bench, "<Ctrl>equal");
  g_assert_cmpfloat (sol_map_view_get_viewport (map)->cell, >, 2 * fitted);
  sol_workbench_reveal_cell (bench, sol_cell (63, 1));
  g_assert_true (sol_viewport_shows (
      sol_map_view_get_viewport (map),
      sol_viewport_centre (sol_map_view_get_viewport (map), sol_cell (63, 1)), 0));
  sol_test_key (bench, "<Ctrl>0");
  g_assert_cmpfloat (sol_map_view_get_viewport (map)->cell, ==, fitted);
}

/* Moves the real pointer to a point of the map, and then gives xdotool more commands. */
static void
use_mouse (SolPoint at, const char *commands)
{
  GtkNative *window = GTK_NATIVE (sol_workbench_get_window (bench));
  g_autofree char *line = NULL;
  g_auto (GStrv) argv = NULL;
  SolPoint frame;

  gtk_widget_translate_coordinates (sol_map_view_get_canvas (sol_editor_map (bench)),
                                    GTK_WIDGET (window), at.x, at.y, &at.x, &at.y);
  gtk_native_get_surface_transform (window, &frame.x, &frame.y);
  line = g_strdup_printf ("xdotool mousemove --window %lu %d %d %s",
                          gdk_x11_surface_get_xid (gtk_native_get_surface (window)),
                          (int) (at.x + frame.x), (int) (at.y + frame.y), commands);
  argv = g_strsplit (line, " ", -1);
  g_assert_cmpint (sol_test_run ((const char *const *) argv, NULL)->status, ==, 0);
}

static void
check_mouse (void)
{
  const SolViewport *view = sol_map_view_get_viewport (sol_editor_map (bench));
  const SolCell cell = sol_cell (20, 20);
  SolViewport before;
  SolPoint at;
  SolCell under;

  sol_test_wait_frame (sol_editor_map (bench));
  before = *view;
  at = sol_viewport_centre (view, cell);
  use_mouse (at, "click --repeat 3 --delay 1 4");
  SOL_TEST_WAIT_UNTIL (view->cell > 1.7 * before.cell);
  g_assert_true (sol_viewport_cell_at (view, at.x, at.y, &under));
  assert_same_cell (under, cell);

  before = *view;
  use_mouse (at, "mousedown 2 mousemove_relative 40 30 mouseup 2");
  SOL_TEST_WAIT_UNTIL (view->x == before.x + 40 && view->y == before.y + 30);

  use_mouse (sol_viewport_centre (view, cell), "mousedown 1");
  use_mouse (sol_viewport_centre (view, sol_cell (29, 23)), "mouseup 1");
  SOL_TEST_WAIT_UNTIL (count_terrain (SOL_TERRAIN_FOREST) == 10
                       && !sol_workbench_is_in_stroke (bench));
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 1);

  use_mouse ((SolPoint){ -100, 0 }, "sleep 0");
  SOL_TEST_WAIT_UNTIL (!sol_workbench_get_hover (bench, &under));
}

static void
check_click_where_the_drawer_began (void)
{
  GtkWidget *canvas = sol_map_view_get_canvas (sol_editor_map (bench));
  SolPoint at;

  sol_test_activate (bench, "toggle-drawer");
  sol_test_wait_frame (canvas);
  at = (SolPoint){ gtk_widget_get_width (canvas) / 2.0, gtk_widget_get_height (canvas) };
  sol_test_activate (bench, "toggle-drawer");
  SOL_TEST_WAIT_UNTIL (gtk_widget_get_height (canvas) > at.y);
  use_mouse (at, "click 1");
  SOL_TEST_WAIT_UNTIL (count_terrain (SOL_TERRAIN_FOREST) == 1
                       && !sol_workbench_is_in_stroke (bench));
  use_mouse ((SolPoint){ -100, 0 }, "sleep 0");
  SOL_TEST_WAIT_UNTIL (!sol_workbench_get_hover (bench, &(SolCell){ 0 }));
}

static void
check_mist (void)
{
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  SolStudio *studio = sol_studio_for (bench);

  sol_test_key (bench, "5");
  g_assert_cmpuint (sol_studio_get (studio, SOL_OPTION_LAYER), ==, SOL_LAYER_TERRAIN);
  draft->rules.revenge = true;
  sol_document_edit (document, "Revenge", draft);
  sol_test_click (sol_test_find (sol_workbench_show_panel (bench, "palette"), "Mist"));
  sol_test_click_cell (bench, sol_cell (5, 5));
  g_assert_cmpuint (count_value (world, SOL_LAYER_MIST, 1), ==, 1);
  sol_document_go_to (document, 0);
  g_assert_cmpuint (sol_studio_get (studio, SOL_OPTION_LAYER), ==, SOL_LAYER_TERRAIN);
}

static void
check_replace (void)
{
  drag (bench, sol_cell (10, 10), sol_cell (19, 10), 0);
  select_box (box (0, 1, 13, 61));
  sol_test_activate (bench, "find");
  g_assert_true (sol_test_shows (sol_editor_map (bench), "4 selected cells"));
  gtk_widget_activate_action (sol_test_find (sol_editor_map (bench), "sought"), "find.replace",
                              NULL);
  g_assert_cmpuint (count_terrain (SOL_TERRAIN_FOREST), ==, 6);
}

static void
check_tracing (void)
{
  const char *sketch = sol_test_scratch ("sketch.png"), *text = sol_test_scratch ("notes.png");
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8);

  cairo_surface_write_to_png (picture, sketch);
  cairo_surface_destroy (picture);
  g_assert_true (g_file_set_contents (text, "no picture", -1, NULL));

  sol_test_will_choose (bench, text);
  sol_test_activate (bench, "choose-tracing");
  SOL_TEST_WAIT_UNTIL (strstr (sol_test_last_toast (bench), "notes.png") != NULL);
  g_assert_cmpstr (world->tracing.path, ==, "");

  sol_test_will_choose (bench, sketch);
  sol_test_activate (bench, "choose-tracing");
  SOL_TEST_WAIT_UNTIL (g_str_equal (world->tracing.path, sketch));
  sol_test_wait_frame (sol_editor_map (bench));
  sol_test_activate (bench, "remove-tracing");
  g_assert_cmpstr (world->tracing.path, ==, "");
}

static void
test_tools (void)
{
  static void (*const checks[]) (void) = { check_brush,
                                           check_shapes_and_escape,
                                           check_selection,
                                           check_move,
                                           check_keyboard,
                                           check_mouse,
                                           check_click_where_the_drawer_began,
                                           check_mist,
                                           check_locks_and_limits,
                                           check_replace,
                                           check_tracing,
                                           check_stamps,
                                           check_mixed_shapes,
                                           check_paste_without_room_for_lords,
                                           check_taking_a_stamp,
                                           check_paste_between_windows };

  bench = sol_test_window_open (NULL);
  document = sol_workbench_get_document (bench);
  world = sol_workbench_get_scenario (bench);
  g_assert_cmpstr (sol_workbench_get_tool (bench)->id, ==, "brush");
  g_assert_true (sol_map_view_is_fitted (sol_editor_map (bench)));
  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      start_afresh ();
      checks[i]();
    }
  sol_test_window_close (bench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/land-window/tools", test_tools);
  return g_test_run ();
}
