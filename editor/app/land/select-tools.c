/* The tools that select cells: by rectangle, by wand and by value. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"

typedef enum
{
  RECTANGLE,
  WAND,
  SAME,
  N_KINDS
} Kind;

typedef struct
{
  SolWorkbench *workbench;
  SolStudio *studio;
  Kind kind;

  gboolean hovering, selecting;
  SolCell at, anchor;
  SolCombine combine;
  SolCellSet gathered; /* by the stroke so far */
} Selector;

static void
find_cells (const Selector *self, SolCellSet *cells)
{
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolLayer layer = sol_studio_get (self->studio, SOL_OPTION_LAYER);

  *cells = (SolCellSet){ 0 };
  if (self->kind == RECTANGLE)
    sol_shape_add (cells, SOL_SHAPE_RECTANGLE, self->selecting ? self->anchor : self->at, self->at);
  else if (self->hovering && self->kind == WAND)
    sol_shape_flood (cells, scenario, layer, self->at, NULL);
  else if (self->hovering)
    sol_scenario_find (scenario, layer, sol_scenario_get (scenario, layer, self->at), cells);
}

static SolCombine
choose_combine (const Selector *self, GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    return modifiers & GDK_SHIFT_MASK ? SOL_COMBINE_INTERSECT : SOL_COMBINE_SUBTRACT;
  return modifiers & GDK_SHIFT_MASK ? SOL_COMBINE_ADD
                                    : sol_studio_get (self->studio, SOL_OPTION_COMBINE);
}

static void
hover (gpointer data, const SolPointer *pointer)
{
  Selector *self = data;

  self->hovering = pointer != NULL && pointer->on_map;
  if (pointer != NULL)
    self->at = pointer->cell;
}

/* A rectangle follows the pointer; the others gather all that it passes over. */
static void
drag (gpointer data, const SolPointer *pointer)
{
  Selector *self = data;
  SolCellSet cells;

  hover (self, pointer);
  find_cells (self, &cells);
  sol_shape_combine (&self->gathered, &cells,
                     self->kind == RECTANGLE ? SOL_COMBINE_REPLACE : SOL_COMBINE_ADD);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Selector *self = data;

  if (pointer->button != GDK_BUTTON_PRIMARY)
    {
      sol_workbench_set_selection (self->workbench, NULL);
      return;
    }
  self->selecting = TRUE;
  self->anchor = pointer->cell;
  self->combine = choose_combine (self, pointer->modifiers);
  self->gathered = (SolCellSet){ 0 };
  drag (self, pointer);
}

static gboolean
cancel (gpointer data)
{
  Selector *self = data;
  const gboolean was_selecting = self->selecting;

  self->selecting = FALSE;
  return was_selecting;
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Selector *self = data;
  SolCellSet selection = *sol_workbench_get_selection (self->workbench);

  if (!cancel (self))
    return;
  /* A plain click drops the selection, if there is one. */
  if (self->kind == RECTANGLE && self->combine == SOL_COMBINE_REPLACE
      && sol_cell_equal (self->anchor, self->at)
      && (!pointer->on_map || !sol_cell_set_is_empty (&selection)))
    self->gathered = (SolCellSet){ 0 };
  sol_shape_combine (&selection, &self->gathered, self->combine);
  sol_workbench_set_selection (self->workbench, &selection);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  const Selector *self = data;
  SolCellSet cells = self->gathered;

  if (!self->selecting && !self->hovering)
    return;
  if (!self->selecting)
    find_cells (self, &cells);
  /* The preview would hide the selection that it has just become. */
  if (!self->selecting
      && memcmp (&cells, sol_workbench_get_selection (self->workbench), sizeof cells) == 0)
    return;
  sol_editor_map_mark (cr, viewport, &cells);
  if (self->selecting && self->kind == RECTANGLE)
    sol_editor_map_draw_size (cr, viewport, self->anchor, self->at);
}

static GtkWidget *
build_options (gpointer data)
{
  const Selector *self = data;

  return sol_tool_options_new (self->studio, "combine turn parts");
}

static void
select_all (SolWorkbench *workbench, gpointer data)
{
  SolCellSet cells;

  sol_cell_set_fill (&cells);
  sol_workbench_set_selection (workbench, &cells);
}

static void
select_none (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_set_selection (workbench, NULL);
}

static void
invert_selection (SolWorkbench *workbench, gpointer data)
{
  SolCellSet cells = *sol_workbench_get_selection (workbench);

  sol_cell_set_invert (&cells);
  sol_workbench_set_selection (workbench, &cells);
}

#define SELECTS                                                                                    \
  .cursor = "crosshair", .group = SOL_TOOL_GROUP_SELECT, .press = press, .drag = drag,             \
  .release = release, .hover = hover, .cancel = cancel, .draw = draw,                              \
  .build_options = build_options

static const SolToolOps tools[N_KINDS] = {
  { "select", N_ ("Select"), N_ ("Drag a rectangle; Shift adds, Ctrl subtracts"),
    "sol-select-symbolic", "r", SELECTS },
  { "wand", N_ ("Wand"), N_ ("Click a patch of the palette’s layer"), "sol-wand-symbolic", "w",
    SELECTS },
  { "select-same", N_ ("Select Same"), N_ ("Click a cell to select all that are like it"),
    "sol-select-same-symbolic", "s", SELECTS },
};

void
sol_select_tools_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "select-all", N_ ("Select All"), "<Ctrl>a", SOL_SECTION_SELECT, select_all, 0 },
    { "select-none", N_ ("Select None"), "<Ctrl><Shift>a", SOL_SECTION_SELECT, select_none, 0 },
    { "select-invert", N_ ("Invert Selection"), "<Ctrl>i", SOL_SECTION_SELECT, invert_selection,
      0 },
  };
  Selector *selectors = g_new0 (Selector, N_KINDS);

  sol_workbench_keep (workbench, "selectors", selectors, g_free);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      selectors[kind] = (Selector){ workbench, sol_studio_for (workbench), .kind = kind };
      sol_workbench_add_tool (workbench, &tools[kind], &selectors[kind]);
    }
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
}
