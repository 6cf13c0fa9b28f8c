/* The tool that draws and rewires the arrows of the route network, and adds waypoints. */
#include "editor/app/armies/tools.h"
#include "editor/app/locks.h"
#include "engine/edit/armies/strongholds.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HANDLE_RADIUS 8.0
#define LEAST_REACH 8.0 /* pixels from which a place or a handle can be grabbed */

/* An arrow, or with no fork a place from which to draw a new one. */
typedef struct
{
  int from; /* -1 for nothing */
  SolFork fork;
} Grip;

typedef struct
{
  SolArmyTool base;
  Grip grip;
  SolCell origin;
} Tool;

static const SolViewport *
get_viewport (const Tool *tool)
{
  return sol_map_view_get_viewport (sol_editor_map (tool->base.workbench));
}

/* From the pointer, in pixels. */
static double
measure (const Tool *tool, SolPoint point)
{
  const SolViewport *viewport = get_viewport (tool);

  return hypot (viewport->x + tool->base.pointer.x * viewport->cell - point.x,
                viewport->y + tool->base.pointer.y * viewport->cell - point.y);
}

static guint
follow_link (const SolScenario *scenario, guint from, SolFork fork)
{
  return fork == SOL_FORK_RIGHT ? scenario->places[from].right : scenario->places[from].left;
}

/* Whether a place has an arrow on one side, and where its handle is. One that serves for both sides
 * counts as the left one. */
static gboolean
find_handle (const SolScenario *scenario, const SolViewport *viewport, guint from, SolFork fork,
             SolPoint *handle)
{
  const SolPlace *place = &scenario->places[from];
  guint to = follow_link (scenario, from, fork);

  if (!place->used || to == from || !sol_scenario_has_place (scenario, to)
      || (fork == SOL_FORK_RIGHT && to == place->left))
    return FALSE;
  *handle = sol_overlay_arrow_middle (viewport, place->at, scenario->places[to].at);
  return TRUE;
}

static int
find_place (const Tool *tool, double *distance)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  int place = sol_armies_nearest_place (scenario, tool->base.pointer.cell, SOL_N_PLACES);
  SolCell at = scenario->places[MAX (place, 0)].at;

  *distance = measure (tool, sol_viewport_centre (get_viewport (tool), at));
  return sol_cell_equal (at, tool->base.pointer.cell) || *distance <= LEAST_REACH ? place : -1;
}

static Grip
find_grip (const Tool *tool)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  const SolViewport *viewport = get_viewport (tool);
  double nearest;
  Grip grip = { find_place (tool, &nearest), 0 };
  SolPoint handle;

  /* The keyboard's cursor reaches a handle from the middle of its cell. */
  if (grip.from < 0)
    nearest = MAX (LEAST_REACH, viewport->cell * G_SQRT2 / 2);
  for (guint from = 0; from < SOL_N_PLACES; from++)
    for (SolFork fork = SOL_FORK_LEFT; fork <= SOL_FORK_RIGHT; fork++)
      if (find_handle (scenario, viewport, from, fork, &handle) && measure (tool, handle) < nearest)
        {
          const SolPlace *place = &scenario->places[from];

          nearest = measure (tool, handle);
          grip = (Grip){ (int) from, place->left == place->right ? SOL_FORK_BOTH : fork };
        }
  return grip;
}

/* An arrow goes, or a waypoint; a stronghold stays, and the route ends at it. */
static void
remove_grip (Tool *tool, Grip grip)
{
  SolDocument *document = sol_workbench_get_document (tool->base.workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  gboolean waypoint = grip.fork == 0 && grip.from >= SOL_N_GARRISONS;

  if (waypoint)
    sol_armies_free_place (draft, (guint) grip.from);
  else
    sol_route_remove_link (draft, (guint) grip.from, grip.fork != 0 ? grip.fork : SOL_FORK_BOTH);
  sol_document_edit (document, waypoint ? _ ("Remove Waypoint") : _ ("Remove Arrow"), draft);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;

  sol_army_tool_hover (tool, pointer);
  if (!pointer->on_map || !sol_layer_open (tool->base.workbench, SOL_VIEW_LAYER_ROUTES))
    return;
  tool->grip = find_grip (tool);
  tool->origin = pointer->cell;
  if (pointer->button == GDK_BUTTON_PRIMARY)
    tool->base.dragging = TRUE;
  else if (tool->grip.from >= 0)
    remove_grip (tool, tool->grip);
}

/* Leads the gripped arrow, if there is one, to the place under the pointer or to a new waypoint. */
static void
connect_to_pointer (Tool *tool)
{
  SolDocument *document = sol_workbench_get_document (tool->base.workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  Grip grip = tool->grip;
  GError *error = NULL;
  double distance;
  int to = find_place (tool, &distance);

  if (to < 0 && (to = sol_armies_add_waypoint (draft, tool->base.pointer.cell, &error)) < 0)
    {
      sol_army_tool_decline (tool->base.workbench, error);
      return;
    }
  if (grip.fork != 0 && to == grip.from)
    sol_route_remove_link (draft, (guint) grip.from, grip.fork);
  else if (grip.fork != 0)
    sol_route_set_link (draft, (guint) grip.from, grip.fork, (guint) to);
  else if (grip.from >= 0 && to != grip.from)
    sol_route_add_link (draft, (guint) grip.from, (guint) to);
  sol_document_edit (document, grip.from < 0 ? _ ("Add Waypoint") : _ ("Rewire Route"), draft);
  sol_army_tool_pick_one (&tool->base,
                          sol_piece (SOL_PIECE_PLACE, (guint) (grip.from < 0 ? to : grip.from)));
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  gboolean moved = !sol_cell_equal (tool->origin, pointer->cell);

  sol_army_tool_hover (tool, pointer);
  if (!sol_army_tool_cancel (tool) || !pointer->on_map)
    return;
  if (moved == (tool->grip.from >= 0))
    connect_to_pointer (tool);
  else if (!moved)
    sol_army_tool_pick_one (&tool->base, sol_piece (SOL_PIECE_PLACE, (guint) tool->grip.from));
}

static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Tool *tool = data;

  if (tool->base.dragging || (keyval != GDK_KEY_Delete && keyval != GDK_KEY_BackSpace))
    return FALSE;
  if (tool->base.hovering && find_grip (tool).from >= 0
      && sol_layer_open (tool->base.workbench, SOL_VIEW_LAYER_ROUTES))
    remove_grip (tool, find_grip (tool));
  return TRUE;
}

/* A handle is a dart that points the way, for an arrow's own head may be lost among buildings. */
static void
trace_handle (cairo_t *cr, SolPoint at, SolCell from, SolCell to, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (cr, radius, radius);
  cairo_move_to (cr, 1.1, 0);
  cairo_line_to (cr, -0.9, 0.8);
  cairo_line_to (cr, -0.5, 0);
  cairo_line_to (cr, -0.9, -0.8);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
draw_handles (const SolScenario *scenario, cairo_t *cr, const SolViewport *viewport)
{
  const double radius = MIN (HANDLE_RADIUS, viewport->cell * 0.65);
  SolPoint handle;

  cairo_new_path (cr);
  for (guint from = 0; from < SOL_N_PLACES; from++)
    for (SolFork fork = SOL_FORK_LEFT; fork <= SOL_FORK_RIGHT; fork++)
      if (find_handle (scenario, viewport, from, fork, &handle))
        trace_handle (cr, handle, scenario->places[from].at,
                      scenario->places[follow_link (scenario, from, fork)].at, radius);
  sol_set_colour (cr, SOL_RGB (0xffffff));
  cairo_fill_preserve (cr);
  sol_set_colour (cr, SOL_TOOL_COLOUR);
  cairo_set_line_width (cr, 1.3);
  cairo_stroke (cr);
}

static void
draw_drag (const Tool *tool, const SolScenario *scenario, cairo_t *cr, const SolViewport *viewport)
{
  double distance;
  int to = find_place (tool, &distance);
  SolCell from = scenario->places[tool->grip.from].at;
  SolCell end = to < 0 ? tool->base.pointer.cell : scenario->places[to].at;

  if (sol_cell_equal (from, end))
    return;
  sol_overlay_arrow (cr, viewport, from, end, sol_army_tool_ink (SOL_TOOL_COLOUR), to < 0);
  sol_editor_map_draw_tip (
      cr, viewport, end,
      to < 0 ? _ ("A new waypoint")
             : sol_piece_name (scenario, sol_piece (SOL_PIECE_PLACE, (guint) to)).text,
      SOL_TOOL_COLOUR);
}

static void
draw_grip (Grip grip, const SolScenario *scenario, cairo_t *cr, const SolViewport *viewport)
{
  const SolPlace *place = &scenario->places[grip.from];

  if (grip.fork == 0)
    sol_overlay_ring (cr, viewport, place->at, SOL_TOOL_COLOUR);
  else
    sol_overlay_arrow (cr, viewport, place->at,
                       scenario->places[follow_link (scenario, (guint) grip.from, grip.fork)].at,
                       sol_army_tool_ink (SOL_TOOL_COLOUR), false);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Tool *tool = data;
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  Grip grip = tool->base.dragging ? tool->grip : find_grip (tool);

  if (!sol_workbench_get_layer_shown (tool->base.workbench, SOL_VIEW_LAYER_ROUTES))
    return;
  if (grip.from >= 0 && tool->base.dragging)
    draw_drag (tool, scenario, cr, viewport);
  else if (grip.from >= 0 && tool->base.hovering)
    draw_grip (grip, scenario, cr, viewport);
  draw_handles (scenario, cr, viewport);
}

static void
activate (gpointer data)
{
  sol_workbench_set_layer_shown (((SolArmyTool *) data)->workbench, SOL_VIEW_LAYER_ROUTES, TRUE);
}

static GtkWidget *
build_options (gpointer data)
{
  return GTK_WIDGET (sol_army_tool_options_new (N_ (
      "Drag from one place to another for an arrow; a second makes a fork. Drag an arrow by its handle to rewire it. Bare land gets a waypoint. Right-click or Delete removes what is under the pointer.")));
}

void
sol_route_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "route",
    .label = N_ ("Draw Routes"),
    .hint = N_ ("Drag from one place to the next"),
    .icon_name = "sol-routes-symbolic",
    .accel = "n",
    .cursor = "crosshair",
    .group = SOL_TOOL_GROUP_ARMIES,
    .activate = activate,
    .press = press,
    .drag = sol_army_tool_hover,
    .release = release,
    .hover = sol_army_tool_hover,
    .key = key,
    .cancel = sol_army_tool_cancel,
    .draw = draw,
    .build_options = build_options,
  };

  sol_army_tool_add (workbench, &ops, sizeof (Tool));
}
