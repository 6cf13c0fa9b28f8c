/* The editor's map: a map view that follows the workbench and feeds its tools. */
#include "editor/app/land/editor-map.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/input.h"
#include "editor/draw/overlay.h"
#include "engine/edit/land/shapes.h"

static const SolMapFlags layer_flags[SOL_N_VIEW_LAYERS] = {
  [SOL_VIEW_LAYER_TERRAIN] = SOL_MAP_TERRAIN,
  [SOL_VIEW_LAYER_OBJECTS] = SOL_MAP_OBJECTS | SOL_MAP_RELICS,
  [SOL_VIEW_LAYER_DOMAINS] = SOL_MAP_DOMAINS,
  [SOL_VIEW_LAYER_SEPARATORS] = SOL_MAP_SEPARATORS,
  [SOL_VIEW_LAYER_LORDS] = SOL_MAP_LORDS,
  [SOL_VIEW_LAYER_STRONGHOLDS] = SOL_MAP_STRONGHOLDS | SOL_MAP_LANDMARKS,
  [SOL_VIEW_LAYER_REGIMENTS] = SOL_MAP_REGIMENTS,
  [SOL_VIEW_LAYER_ROUTES] = SOL_MAP_ROUTES,
};

static void
show_layers (SolWorkbench *workbench)
{
  SolMapFlags flags = sol_workbench_get_scenario (workbench)->rules.revenge ? SOL_MAP_MIST : 0;

  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    if (sol_workbench_get_layer_shown (workbench, layer))
      flags |= layer_flags[layer];
  if (sol_workbench_get_overlay_shown (workbench, "labels"))
    flags |= SOL_MAP_LABELS;
  if (sol_workbench_get_overlay_shown (workbench, "grid"))
    flags |= SOL_MAP_GRID;
  sol_map_view_set_flags (sol_editor_map (workbench), flags);
}

static void
show_scenario (SolWorkbench *workbench)
{
  show_layers (workbench);
  sol_map_view_set_scenario (sol_editor_map (workbench), sol_workbench_get_scenario (workbench));
}

void
sol_editor_map_preview (SolWorkbench *workbench, const SolScenario *draft)
{
  sol_map_view_set_scenario (sol_editor_map (workbench),
                             draft != NULL ? draft : sol_workbench_get_scenario (workbench));
}

gboolean
sol_editor_map_check_selection (SolWorkbench *workbench, SolCell cell)
{
  const SolCellSet *selection = sol_workbench_get_selection (workbench);

  if (sol_cell_set_is_empty (selection) || sol_cell_set_has (selection, cell))
    return TRUE;
  sol_workbench_toast (workbench, "%s",
                       _ ("Tools keep inside the selection. Press Esc to drop it."));
  return FALSE;
}

void
sol_editor_map_mark (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells)
{
  sol_overlay_shade (cr, viewport, cells, SOL_RGBA (0xff9f1c, 0.1));
  sol_overlay_outline (cr, viewport, cells, SOL_RGB (0xc65200), false);
}

void
sol_editor_map_draw_tip (cairo_t *cr, const SolViewport *viewport, SolCell cell, const char *text,
                         SolColour colour)
{
  SolPoint point = sol_viewport_centre (viewport, cell);
  double lift = viewport->cell / 2 + 20;
  double half_width = 3.6 * (double) g_utf8_strlen (text, -1) + 10; /* near enough */

  point.x = MAX (half_width, MIN (point.x, viewport->width - half_width));
  point.y += point.y < lift + 12 ? lift + 8 : -lift;
  sol_overlay_label (cr, point, text, colour);
}

void
sol_editor_map_draw_size (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to)
{
  /* Translators: a width and a height, in cells */
  g_autofree char *text =
      g_strdup_printf (_ ("%d × %d"), ABS (to.x - from.x) + 1, ABS (to.y - from.y) + 1);

  if (!sol_cell_equal (from, to))
    sol_editor_map_draw_tip (cr, viewport, sol_cell ((from.x + to.x) / 2, MIN (from.y, to.y)), text,
                             SOL_TOOL_COLOUR);
}

void
sol_editor_map_mark_box (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to)
{
  SolCellSet cells = { 0 };

  sol_shape_add (&cells, SOL_SHAPE_RECTANGLE, from, to);
  sol_editor_map_mark (cr, viewport, &cells);
  sol_editor_map_draw_size (cr, viewport, from, to);
}

void
sol_editor_map_hide_card (GtkWidget *card)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (card));
  gtk_widget_hide (card);
}

static gboolean
on_card_escape (GtkWidget *card, GVariant *arguments, gpointer data)
{
  sol_editor_map_hide_card (card);
  return TRUE;
}

void
sol_editor_map_add_card (SolWorkbench *workbench, GtkWidget *card)
{
  sol_bind_key (card, GTK_PHASE_CAPTURE, "Escape", on_card_escape, NULL);
  gtk_widget_add_css_class (card, "map-card");
  gtk_widget_set_halign (card, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (card, GTK_ALIGN_START);
  sol_map_view_add_card (sol_editor_map (workbench), card);
}

static void
show_picked (SolMapView *map, SolWorkbench *workbench)
{
  sol_map_view_set_selected (map, sol_workbench_get_picked (workbench));
}

static void
show_cursor (SolMapView *map, SolWorkbench *workbench)
{
  if (sol_cell_equal (sol_map_view_get_cursor_cell (map), sol_workbench_get_cursor (workbench)))
    return;
  sol_map_view_set_cursor_cell (map, sol_workbench_get_cursor (workbench));
  if (!sol_workbench_is_in_stroke (workbench))
    sol_map_view_hover_again (map);
}

static void
show_tool (SolMapView *map, SolWorkbench *workbench)
{
  sol_map_view_set_pointer_shape (map, sol_workbench_get_tool (workbench)->cursor);
  sol_map_view_hover_again (map);
}

static void
take_cursor (SolWorkbench *workbench, SolMapView *map)
{
  sol_workbench_set_cursor (workbench, sol_map_view_get_cursor_cell (map));
}

static void
draw_overlays (cairo_t *cr, const SolViewport *viewport, gpointer workbench)
{
  sol_workbench_draw_overlays (workbench, cr, viewport);
}

static void
draw_nothing (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
}

void
sol_editor_map_add_toggle (SolWorkbench *workbench, const char *id, const char *label,
                           const char *accel, gboolean shown)
{
  sol_workbench_add_overlay (workbench,
                             &(SolOverlayInfo){ id, label, accel, shown, 0, draw_nothing }, NULL);
}

static void
draw_selection (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolCellSet *selection = sol_workbench_get_selection (workbench);

  if (sol_cell_set_is_empty (selection))
    return;
  sol_overlay_shade (cr, viewport, selection, SOL_RGBA (0x3584e4, 0.16));
  sol_overlay_outline (cr, viewport, selection, SOL_RGB (0x1a5fb4), true);
}

static void
zoom_in (SolWorkbench *workbench, gpointer map)
{
  sol_map_view_zoom (map, 1);
}

static void
zoom_out (SolWorkbench *workbench, gpointer map)
{
  sol_map_view_zoom (map, -1);
}

static void
zoom_to_fit (SolWorkbench *workbench, gpointer map)
{
  sol_map_view_fit (map);
}

static void
add_commands (SolWorkbench *workbench, SolMapView *map)
{
  static const SolActionInfo actions[] = {
    { "zoom-in", N_ ("Zoom In"), "<Ctrl>plus <Ctrl>equal", SOL_SECTION_VIEW, zoom_in, 0 },
    { "zoom-out", N_ ("Zoom Out"), "<Ctrl>minus", SOL_SECTION_VIEW, zoom_out, 0 },
    { "zoom-fit", N_ ("Fit the Map"), "<Ctrl>0", SOL_SECTION_VIEW, zoom_to_fit, 0 },
  };
  static const SolOverlayInfo selection = { "selection", NULL, NULL, TRUE, 100, draw_selection };
  static const char *const keys[][2] = {
    { N_ ("Move the cursor"), "Left Right Up Down" },
    { N_ ("Move the cursor eight cells"), "Home End Page_Up Page_Down" },
    { N_ ("Use the tool; hold to drag"), "Return" },
    { N_ ("Drag with the tool"), "<Shift>Left <Shift>Right" },
    { N_ ("Right-click"), "Menu" },
    { N_ ("Pan"), "<Ctrl>Left <Ctrl>Right" },
    { N_ ("Hold to pan by dragging"), "space" },
    { N_ ("Zoom in, zoom out, or fit the map"), "plus minus 0" },
  };

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), map);
  sol_workbench_add_overlay (workbench, &selection, NULL);
  sol_editor_map_add_toggle (workbench, "grid", N_ ("Grid"), "<Ctrl>g", FALSE);
  sol_editor_map_add_toggle (workbench, "labels", N_ ("Names on the Map"), NULL, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    sol_workbench_describe_key (workbench, N_ ("Map"), keys[i][0], keys[i][1]);
}

#define RELAY(source, signal, function, target)                                                    \
  g_signal_connect_object (source, signal, G_CALLBACK (function), target, G_CONNECT_SWAPPED)

void
sol_editor_map_install (SolWorkbench *workbench)
{
  SolMapView *map = SOL_MAP_VIEW (sol_map_view_new ());
  SolDocument *document = sol_workbench_get_document (workbench);

  sol_workbench_set_centre (workbench, GTK_WIDGET (map));
  sol_map_view_set_overlay (map, draw_overlays, workbench);
  add_commands (workbench, map);

  RELAY (map, "pressed", sol_workbench_tool_press, workbench);
  RELAY (map, "dragged", sol_workbench_tool_drag, workbench);
  RELAY (map, "released", sol_workbench_tool_release, workbench);
  RELAY (map, "hovered", sol_workbench_tool_hover, workbench);
  RELAY (map, "cancelled", sol_workbench_tool_cancel, workbench);
  RELAY (map, "key", sol_workbench_tool_key, workbench);
  RELAY (map, "cursor-moved", take_cursor, workbench);

  RELAY (document, "changed", show_scenario, workbench);
  RELAY (document, "replaced", sol_map_view_fit, map);
  RELAY (workbench, "picked-changed", show_picked, map);
  RELAY (workbench, "cursor-changed", show_cursor, map);
  RELAY (workbench, "tool-changed", show_tool, map);
  RELAY (workbench, "reveal", sol_map_view_reveal, map);
  RELAY (workbench, "redraw", sol_map_view_redraw, map);
  RELAY (workbench, "selection-changed", sol_map_view_redraw, map);
  g_signal_connect (workbench, "layers-changed", G_CALLBACK (show_layers), NULL);

  show_scenario (workbench);
  show_cursor (map, workbench);
}
