/* The tools that paint: brush, scatter, eraser, fill and shapes. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/app/land/stamp-tool.h"
#include "editor/app/land/swatch.h"

enum
{
  GHOST_SIDE = 48, /* the greatest, in pixels */
};

typedef enum
{
  BRUSH,
  SCATTER,
  ERASER,
  FILL,
  SHAPES,
  N_KINDS
} Kind;

typedef struct
{
  SolWorkbench *workbench;
  SolStudio *studio;
  Kind kind;

  gboolean hovering, painting;
  SolCell picked_from; /* where a stroke of the secondary button began, or nowhere */
  gboolean shift;
  SolCell at;
  SolCell anchor;    /* where a shape began, or where the brush last touched */
  gboolean declined; /* and the author has been told, in this stroke */
  guint32 seed;
  guint64 revision; /* before the stroke */

  /* Pictures for the preview, of one layer and size. */
  cairo_surface_t *ghosts[SOL_MAX_LAYER_VALUES];
  SolLayer ghost_layer;
  int ghost_side;
} Painter;

static guint
option (const Painter *self, SolOption which)
{
  return sol_studio_get (self->studio, which);
}

/* ---- What would be painted ---- */

static SolCell
find_shape_end (const Painter *self, SolCell from)
{
  return self->shift ? sol_shape_constrain (option (self, SOL_OPTION_SHAPE), from, self->at)
                     : self->at;
}

static void
find_shape (const Painter *self, SolCellSet *cells)
{
  const SolShape shape = option (self, SOL_OPTION_SHAPE);
  const SolCell from = self->painting ? self->anchor : self->at;

  sol_shape_add (cells, shape, from, find_shape_end (self, from));
  if (shape == SOL_SHAPE_LINE)
    sol_shape_thicken (cells, option (self, SOL_OPTION_SIZE), option (self, SOL_OPTION_ROUND));
  else if (!option (self, SOL_OPTION_FILLED))
    sol_shape_hollow (cells, option (self, SOL_OPTION_SIZE));
}

/* With Shift, a fill covers the whole selection. Each reflection of the pointer starts a flood. */
static void
find_flood (const Painter *self, SolCellSet *cells)
{
  const SolCellSet *selection = sol_workbench_get_selection (self->workbench);
  SolCellSet starts = { 0 };

  if (self->shift && sol_cell_set_has (selection, self->at))
    {
      *cells = *selection;
      return;
    }
  sol_cell_set_add (&starts, self->at);
  sol_shape_mirror (&starts, option (self, SOL_OPTION_MIRROR));
  SOL_FOR_CELLS (start, &starts)
    sol_shape_flood (cells, sol_workbench_get_scenario (self->workbench),
                     option (self, SOL_OPTION_LAYER), start, selection);
}

static void
find_dab (const Painter *self, SolCellSet *cells)
{
  const gboolean joined = (self->painting || self->shift) && sol_cell_is_on_map (self->anchor);

  sol_shape_add (cells, SOL_SHAPE_LINE, joined ? self->anchor : self->at, self->at);
  sol_shape_thicken (cells, option (self, SOL_OPTION_SIZE), option (self, SOL_OPTION_ROUND));
}

static void
find_cells (const Painter *self, SolCellSet *cells)
{
  *cells = (SolCellSet){ 0 };
  if (self->kind == FILL)
    {
      find_flood (self, cells);
      return;
    }
  if (self->kind == SHAPES)
    find_shape (self, cells);
  else
    find_dab (self, cells);
  sol_shape_mirror (cells, option (self, SOL_OPTION_MIRROR));
}

static void
mix_coat (const Painter *self, const SolCellSet *cells, SolCoat *coat)
{
  static const guint8 no_weights[SOL_MAX_LAYER_VALUES];
  SolScatter scatter = { .density = (guint8) option (self, SOL_OPTION_DENSITY),
                         .seed = self->seed };

  memcpy (scatter.weights, sol_studio_get_mix (self->studio), sizeof scatter.weights);
  if (memcmp (scatter.weights, no_weights, sizeof no_weights) == 0)
    scatter.weights[option (self, SOL_OPTION_VALUE)] = 1;
  sol_coat_init_scattered (coat, cells, &scatter, option (self, SOL_OPTION_MIRROR));
}

static void
make_coat (const Painter *self, const SolCellSet *cells, SolCoat *coat)
{
  if (self->kind == ERASER)
    sol_coat_init (coat, cells, sol_layer_blank (option (self, SOL_OPTION_LAYER)));
  else if (sol_studio_is_scattering (self->studio))
    mix_coat (self, cells, coat);
  else
    sol_coat_init (coat, cells, (guint8) option (self, SOL_OPTION_VALUE));
}

/* The scenario with the paint laid, or NULL. */
static SolScenario *
paint_draft (const Painter *self, GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (sol_workbench_get_scenario (self->workbench));
  const SolLimits limits = sol_studio_get_limits (self->studio);
  SolCellSet cells;
  SolCoat coat;

  find_cells (self, &cells);
  make_coat (self, &cells, &coat);
  if (!sol_land_paint (draft, option (self, SOL_OPTION_LAYER), &coat, &limits, error))
    return NULL;
  return g_steal_pointer (&draft);
}

/* ---- Strokes ---- */

static char *
describe_step (const Painter *self)
{
  const SolLayer layer = option (self, SOL_OPTION_LAYER);

  if (self->kind == ERASER)
    return g_strdup_printf (_ ("Erase: %s"), sol_layer_title (layer));
  if (sol_studio_is_scattering (self->studio))
    return g_strdup_printf (_ ("Scatter: %s"), sol_layer_title (layer));
  return g_strdup_printf (self->kind == FILL ? _ ("Fill: %s") : _ ("Paint: %s"),
                          sol_layer_value_name (sol_workbench_get_scenario (self->workbench), layer,
                                                (guint8) option (self, SOL_OPTION_VALUE))
                              .text);
}

static void
lay_paint (Painter *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScenario) draft = paint_draft (self, &error);
  g_autofree char *label = describe_step (self);

  if (draft != NULL)
    sol_document_edit_merging (sol_workbench_get_document (self->workbench), label, "paint", draft);
  else if (!self->declined)
    sol_workbench_toast (self->workbench, "%s", error->message);
  self->declined |= draft == NULL;
  self->anchor = self->at;
}

static void
preview_shape (Painter *self)
{
  g_autoptr (SolScenario) draft = paint_draft (self, NULL);

  sol_editor_map_preview (self->workbench, draft);
}

static void
pick (Painter *self)
{
  const guint8 value = sol_scenario_get (sol_workbench_get_scenario (self->workbench),
                                         option (self, SOL_OPTION_LAYER), self->at);

  sol_studio_take (self->studio, value);
  if (self->kind == ERASER)
    sol_workbench_set_tool (self->workbench, "brush");
}

static void
hover (gpointer data, const SolPointer *pointer)
{
  Painter *self = data;

  self->hovering = pointer != NULL && pointer->on_map;
  if (pointer == NULL)
    return;
  self->at = pointer->cell;
  self->shift = (pointer->modifiers & GDK_SHIFT_MASK) != 0;
}

/* A shape may start and end beyond the edge. A brush that is there paints nothing. */
static void
advance (Painter *self, gboolean was_on_map)
{
  if (self->kind == SHAPES)
    preview_shape (self);
  else if (self->hovering || was_on_map)
    lay_paint (self);
  else
    self->anchor = self->at;
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Painter *self = data;

  hover (self, pointer);
  if (pointer->button != GDK_BUTTON_PRIMARY)
    {
      self->picked_from = pointer->on_map ? self->at : SOL_NOWHERE;
      return;
    }
  if (!self->shift || self->kind == SHAPES)
    self->anchor = self->at;
  self->painting = TRUE;
  self->declined = FALSE;
  self->revision = sol_document_get_revision (sol_workbench_get_document (self->workbench));
  sol_studio_show_layer (self->studio);
  advance (self, FALSE);
}

static void
drag (gpointer data, const SolPointer *pointer)
{
  Painter *self = data;
  const SolCell was_at = self->at;
  const gboolean was_on_map = self->hovering, was_shifted = self->shift;

  hover (self, pointer);
  if (self->painting && self->kind != FILL
      && (!sol_cell_equal (was_at, self->at) || was_on_map != self->hovering
          || was_shifted != self->shift))
    advance (self, was_on_map);
}

static gboolean
cancel (gpointer data)
{
  Painter *self = data;
  const gboolean was_painting = self->painting;

  if (was_painting && self->kind == SHAPES)
    sol_editor_map_preview (self->workbench, NULL);
  self->painting = FALSE;
  self->picked_from = SOL_NOWHERE;
  return was_painting;
}

static void
explain_idle_stroke (const Painter *self)
{
  if (self->hovering && !self->declined
      && self->revision == sol_document_get_revision (sol_workbench_get_document (self->workbench)))
    sol_editor_map_check_selection (self->workbench, self->at);
}

/* A click picks a cell's value, and a drag takes its cells as a stamp. */
static void
finish_picking (Painter *self)
{
  const SolCell from = self->picked_from;

  self->picked_from = SOL_NOWHERE;
  if (sol_cell_equal (from, self->at))
    pick (self);
  else
    sol_stamp_tool_capture (self->workbench, from, self->at);
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Painter *self = data;

  if (sol_cell_is_on_map (self->picked_from))
    finish_picking (self);
  if (!self->painting)
    return;
  if (self->kind == SHAPES && (self->hovering || !sol_cell_equal (self->anchor, self->at)))
    lay_paint (self);
  cancel (self);
  explain_idle_stroke (self);
  self->seed = g_random_int ();
}

static gboolean
next_shape (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Painter *self = data;

  if (gdk_keyval_to_lower (keyval) != GDK_KEY_p || modifiers != 0)
    return FALSE;
  sol_studio_set (self->studio, SOL_OPTION_SHAPE,
                  (option (self, SOL_OPTION_SHAPE) + 1) % SOL_N_SHAPES);
  if (self->painting)
    preview_shape (self);
  return TRUE;
}

/* ---- The preview ---- */

static void
forget_ghosts (Painter *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->ghosts); i++)
    g_clear_pointer (&self->ghosts[i], cairo_surface_destroy);
}

static cairo_surface_t *
get_ghost (Painter *self, guint8 value, int side, int scale)
{
  const SolLayer layer = option (self, SOL_OPTION_LAYER);

  if (layer != self->ghost_layer || side * scale != self->ghost_side)
    forget_ghosts (self);
  self->ghost_layer = layer;
  self->ghost_side = side * scale;
  if (self->ghosts[value] == NULL)
    {
      cairo_t *cr;

      self->ghosts[value] =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->ghost_side, self->ghost_side);
      cairo_surface_set_device_scale (self->ghosts[value], scale, scale);
      cr = cairo_create (self->ghosts[value]);
      sol_swatch_draw (cr, layer, value, side);
      cairo_destroy (cr);
    }
  return self->ghosts[value];
}

static void
draw_ghosts (Painter *self, cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells)
{
  const int side = (int) MIN (viewport->cell, GHOST_SIDE);
  SolCoat coat;

  make_coat (self, cells, &coat);
  SOL_FOR_CELLS (cell, cells)
    {
      const guint8 value = coat.values[sol_cell_index (cell)];
      const SolPoint middle = sol_viewport_centre (viewport, cell);

      if (value == SOL_UNTOUCHED || !sol_viewport_shows (viewport, middle, side))
        continue;
      cairo_set_source_surface (cr, get_ghost (self, value, side, viewport->scale),
                                round (middle.x - side / 2.0), round (middle.y - side / 2.0));
      cairo_paint_with_alpha (cr, 0.8);
    }
}

static void
draw_mirrors (const Painter *self, cairo_t *cr, const SolViewport *viewport)
{
  const SolMirror mirror = option (self, SOL_OPTION_MIRROR);
  const double width = viewport->cell * SOL_WIDTH, height = viewport->cell * SOL_HEIGHT;
  const double x = round (viewport->x + width / 2), y = round (viewport->y + height / 2);

  if (mirror == SOL_MIRROR_WEST_EAST || mirror == SOL_MIRROR_FOUR_WAYS)
    cairo_rectangle (cr, x - 1, viewport->y, 2, round (height));
  if (mirror == SOL_MIRROR_NORTH_SOUTH || mirror == SOL_MIRROR_FOUR_WAYS)
    cairo_rectangle (cr, viewport->x, y - 1, round (width), 2);
  if (mirror == SOL_MIRROR_HALF_TURN)
    cairo_arc (cr, x, y, 5, 0, 2 * G_PI);
  sol_set_colour (cr, SOL_RGBA (0xc65200, 0.55));
  cairo_fill (cr);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Painter *self = data;
  const SolLimits limits = sol_studio_get_limits (self->studio);
  SolCellSet cells, open;

  draw_mirrors (self, cr, viewport);
  if (sol_cell_is_on_map (self->picked_from))
    {
      sol_editor_map_mark_box (cr, viewport, self->picked_from, self->at);
      return;
    }
  if (self->painting ? self->kind == FILL : !self->hovering)
    return;
  find_cells (self, &cells);
  sol_limits_open_cells (&limits, sol_workbench_get_scenario (self->workbench),
                         option (self, SOL_OPTION_LAYER), &open);
  sol_cell_set_intersect (&cells, &open);
  if (!self->painting && self->kind != FILL)
    draw_ghosts (self, cr, viewport, &cells);
  sol_editor_map_mark (cr, viewport, &cells);
  if (self->painting && self->kind == SHAPES)
    sol_editor_map_draw_size (cr, viewport, self->anchor, find_shape_end (self, self->anchor));
}

/* ---- Installing ---- */

static GtkWidget *
build_options (gpointer data)
{
  static const char *const rows[N_KINDS] = {
    [BRUSH] = "size mirror",
    [SCATTER] = "size mirror",
    [ERASER] = "size mirror",
    [FILL] = "mirror mixed",
    [SHAPES] = "shape size mirror mixed",
  };
  const Painter *self = data;

  return sol_tool_options_new (self->studio, rows[self->kind]);
}

static void
free_painters (gpointer data)
{
  Painter *painters = data;

  for (Kind kind = 0; kind < N_KINDS; kind++)
    forget_ghosts (&painters[kind]);
  g_free (painters);
}

static void
grow_brush (SolWorkbench *workbench, gpointer studio)
{
  sol_studio_set (studio, SOL_OPTION_SIZE, sol_studio_get (studio, SOL_OPTION_SIZE) + 1);
}

static void
shrink_brush (SolWorkbench *workbench, gpointer studio)
{
  sol_studio_set (studio, SOL_OPTION_SIZE, sol_studio_get (studio, SOL_OPTION_SIZE) - 1);
}

#define PAINTS                                                                                     \
  .cursor = "crosshair", .group = SOL_TOOL_GROUP_PAINT, .press = press, .drag = drag,              \
  .release = release, .hover = hover, .cancel = cancel, .draw = draw,                              \
  .build_options = build_options

static const SolToolOps tools[N_KINDS] = {
  { "brush", N_ ("Brush"), N_ ("Drag to paint; right-click picks, right-drag takes a stamp"),
    "sol-brush-symbolic", "b", PAINTS },
  { "scatter", N_ ("Scatter"), N_ ("Drag to sprinkle; the palette adds to the mix"),
    "sol-scatter-symbolic", "d", PAINTS },
  { "eraser", N_ ("Eraser"), N_ ("Drag to clear the palette’s layer"), "sol-eraser-symbolic", "e",
    PAINTS },
  { "fill", N_ ("Fill"), N_ ("Click to fill; with Shift, the whole selection"), "sol-fill-symbolic",
    "f", PAINTS },
  { "shapes", N_ ("Shapes"), N_ ("Drag a shape; Shift keeps it regular"), "sol-shapes-symbolic",
    "p", PAINTS, .key = next_shape },
};

void
sol_paint_tools_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "brush-larger", N_ ("Larger Brush"), "bracketright", SOL_SECTION_NONE, grow_brush, 0 },
    { "brush-smaller", N_ ("Smaller Brush"), "bracketleft", SOL_SECTION_NONE, shrink_brush, 0 },
  };
  SolStudio *studio = sol_studio_for (workbench);
  Painter *painters = g_new0 (Painter, N_KINDS);

  sol_workbench_keep (workbench, "painters", painters, free_painters);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      painters[kind] =
          (Painter){ workbench, studio, kind, .picked_from = SOL_NOWHERE, .seed = g_random_int () };
      sol_workbench_add_tool (workbench, &tools[kind], &painters[kind]);
    }
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), studio);
  sol_workbench_describe_key (workbench, N_ ("Map"), N_ ("With Shapes, take the next shape"), "p");
}
