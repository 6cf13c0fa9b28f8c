/* The chart of who can recruit whom: a row for each recruiter and a column for each recruit. */
#include "editor/app/armies/recruiting-grid.h"

#include "editor/draw/art.h"
#include "engine/world/names.h"

#include <math.h>

enum
{
  HEADING = 84, /* pixels for the names, to the left and above */
  LEAST_SIDE = 14,
  GREATEST_SIDE = 30,
};

struct _SolRecruitingGrid
{
  GtkDrawingArea parent_instance;

  const SolScenario *scenario;
  SolRecruiting open, ticked, gained, lost;
  guint8 lords[SOL_N_LORDS]; /* those in play, in the order of the rows and of the columns */
  int count;
  int row, column; /* the cursor; -1 is the heading */
  double pointer_x, pointer_y;
};

G_DEFINE_FINAL_TYPE (SolRecruitingGrid, sol_recruiting_grid, GTK_TYPE_DRAWING_AREA)

static guint wished_signal, moved_signal;

static double
get_side (SolRecruitingGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int room = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)) - HEADING - 1;

  return CLAMP (room / MAX (self->count, 1), LEAST_SIDE, GREATEST_SIDE);
}

/* ---- Drawing ---- */

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  double side;
  SolColour ink, accent;
} Pen;

static SolColour
look_up_colour (GtkWidget *widget, const char *name)
{
  GdkRGBA rgba = { 0.5F, 0.5F, 0.5F, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &rgba);
  return (SolColour){ rgba.red, rgba.green, rgba.blue, rgba.alpha };
}

static void
fill (const Pen *pen, SolColour colour, double alpha, double x, double y, double width,
      double height)
{
  colour.alpha *= alpha;
  sol_set_colour (pen->cr, colour);
  cairo_rectangle (pen->cr, x, y, width, height);
  cairo_fill (pen->cr);
}

static void
draw_name (const Pen *pen, const char *name, double start, gboolean across)
{
  int height;

  pango_layout_set_text (pen->layout, name, -1);
  pango_layout_set_alignment (pen->layout, across ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  pango_layout_get_pixel_size (pen->layout, NULL, &height);
  start += round ((pen->side - height) / 2);
  cairo_save (pen->cr);
  cairo_move_to (pen->cr, across ? 0 : start, across ? start : HEADING - 5);
  cairo_rotate (pen->cr, across ? 0 : -G_PI_2);
  sol_set_colour (pen->cr, pen->ink);
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_restore (pen->cr);
}

/* Strokes the points, given as pairs in tenths of a box; a negative x lifts the pen. */
static void
draw_sign (const Pen *pen, double x, double y, const double *points, gsize count)
{
  cairo_new_path (pen->cr);
  for (gsize i = 0; i < count; i += 2)
    if (points[i] < 0)
      cairo_new_sub_path (pen->cr);
    else
      cairo_line_to (pen->cr, x + points[i] * pen->side / 10, y + points[i + 1] * pen->side / 10);
  sol_set_colour (pen->cr, SOL_RGB (0xffffff));
  cairo_stroke (pen->cr);
}

static void
draw_box (SolRecruitingGrid *self, const Pen *pen, int row, int column)
{
  static const double tick[] = { 2.8, 5.2, 4.4, 6.8, 7.2, 3.4 };
  static const double plus[] = { 2.6, 5, 7.4, 5, -1, 0, 5, 2.6, 5, 7.4 };
  double x = HEADING + column * pen->side, y = HEADING + row * pen->side, inner = pen->side - 2;
  guint a = self->lords[row], b = self->lords[column];
  gboolean gained = sol_recruiting_has (&self->gained, a, b);

  if (!sol_recruiting_has (&self->open, a, b))
    return;
  if (gained || sol_recruiting_has (&self->lost, a, b))
    {
      fill (pen, SOL_RGB (0xc64600), 1, x + 1, y + 1, inner, inner);
      draw_sign (pen, x, y, plus, gained ? G_N_ELEMENTS (plus) : 4);
    }
  else if (sol_recruiting_has (&self->ticked, a, b))
    {
      fill (pen, pen->accent, 1, x + 1, y + 1, inner, inner);
      draw_sign (pen, x, y, tick, G_N_ELEMENTS (tick));
    }
  else
    fill (pen, pen->ink, (row / 4 + column / 4) % 2 ? 0.13 : 0.07, x + 1, y + 1, inner, inner);
}

static void
get_span (const Pen *pen, int index, double *start, double *length)
{
  *start = index < 0 ? 1 : HEADING + index * pen->side;
  *length = index < 0 ? HEADING - 1 : pen->side;
}

static void
draw_cursor (SolRecruitingGrid *self, const Pen *pen)
{
  double x, y, width, height;

  get_span (pen, self->column, &x, &width);
  get_span (pen, self->row, &y, &height);
  sol_set_colour (pen->cr, pen->ink);
  cairo_rectangle (pen->cr, x, y, width, height);
  cairo_stroke (pen->cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SolRecruitingGrid *self = SOL_RECRUITING_GRID (area);
  GtkWidget *widget = GTK_WIDGET (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  Pen pen = { cr, layout, get_side (self), look_up_colour (widget, "window_fg_color"),
              look_up_colour (widget, "accent_bg_color") };
  double extent = HEADING + self->count * pen.side;

  pango_layout_set_width (layout, (HEADING - 5) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (self->row >= 0)
    fill (&pen, pen.accent, 0.22, 0, HEADING + self->row * pen.side, extent, pen.side);
  if (self->column >= 0)
    fill (&pen, pen.accent, 0.22, HEADING + self->column * pen.side, 0, pen.side, extent);
  for (int i = 0; i < self->count; i++)
    {
      SolPhrase name = sol_lord_short_name (self->scenario, self->lords[i]);

      draw_name (&pen, name.text, HEADING + i * pen.side, TRUE);
      draw_name (&pen, name.text, HEADING + i * pen.side, FALSE);
      for (int column = 0; column < self->count; column++)
        draw_box (self, &pen, i, column);
    }
  if (self->count > 0)
    draw_cursor (self, &pen);
}

/* ---- The cursor ---- */

static gboolean
move_cursor (SolRecruitingGrid *self, int row, int column)
{
  if (row < -1 || column < -1 || row >= self->count || column >= self->count
      || (row < 0 && column < 0))
    return FALSE;
  if (row != self->row || column != self->column)
    {
      self->row = row;
      self->column = column;
      gtk_widget_queue_draw (GTK_WIDGET (self));
      g_signal_emit (self, moved_signal, 0);
    }
  return TRUE;
}

void
sol_recruiting_grid_get_cursor (SolRecruitingGrid *self, int *recruiter, int *recruit)
{
  *recruiter = self->row < 0 || self->row >= self->count ? -1 : self->lords[self->row];
  *recruit = self->column < 0 || self->column >= self->count ? -1 : self->lords[self->column];
}

static int
find_lord (SolRecruitingGrid *self, int lord)
{
  int index = self->count - 1;

  while (index >= 0 && self->lords[index] != lord)
    index--;
  return index;
}

void
sol_recruiting_grid_set_cursor (SolRecruitingGrid *self, int recruiter, int recruit)
{
  move_cursor (self, find_lord (self, recruiter), find_lord (self, recruit));
}

void
sol_recruiting_grid_toggle (SolRecruitingGrid *self)
{
  SolRecruiting under = { 0 }, wish = self->ticked;
  gboolean all_ticked = TRUE;
  int recruiter, recruit;

  sol_recruiting_grid_get_cursor (self, &recruiter, &recruit);
  for (int a = 0; a < SOL_N_LORDS; a++)
    {
      if (recruiter < 0 || a == recruiter)
        under.rows[a] = self->open.rows[a] & (recruit < 0 ? G_MAXUINT32 : 1U << recruit);
      all_ticked &= (under.rows[a] & ~wish.rows[a]) == 0;
    }
  for (guint a = 0; a < SOL_N_LORDS; a++)
    wish.rows[a] = all_ticked ? wish.rows[a] & ~under.rows[a] : wish.rows[a] | under.rows[a];
  if (sol_recruiting_count (&under) > 0)
    g_signal_emit (self, wished_signal, 0, &wish);
}

static gboolean
point_at (SolRecruitingGrid *self, double x, double y)
{
  double side = get_side (self);

  return move_cursor (self, y < HEADING ? -1 : (int) ((y - HEADING) / side),
                      x < HEADING ? -1 : (int) ((x - HEADING) / side));
}

/* GTK repeats the last motion after each layout, which would undo the arrow keys. */
static void
on_motion (SolRecruitingGrid *self, double x, double y)
{
  if (x != self->pointer_x || y != self->pointer_y)
    point_at (self, x, y);
  self->pointer_x = x;
  self->pointer_y = y;
}

static void
on_pressed (SolRecruitingGrid *self, int n_press, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (point_at (self, x, y))
    sol_recruiting_grid_toggle (self);
}

static gboolean
on_key (SolRecruitingGrid *self, guint keyval)
{
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);

  if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return)
    sol_recruiting_grid_toggle (self);
  else if (down != 0 || right != 0)
    move_cursor (self, self->row + down, self->column + right);
  else
    return FALSE;
  return TRUE;
}

void
sol_recruiting_grid_show (SolRecruitingGrid *self, const SolScenario *scenario,
                          const SolRecruiting *wish, const SolKeyPlan *plan)
{
  self->scenario = scenario;
  self->count = 0;
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (!scenario->lords[lord].unused)
      self->lords[self->count++] = (guint8) lord;
  sol_recruiting_open_pairs (scenario, &self->open);
  if (plan != NULL)
    self->ticked = *wish;
  else
    sol_recruiting_get (scenario, &self->ticked);
  self->gained = plan != NULL ? plan->gained : (SolRecruiting){ 0 };
  self->lost = plan != NULL ? plan->lost : (SolRecruiting){ 0 };
  if (self->row >= self->count || self->column >= self->count)
    move_cursor (self, 0, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sol_recruiting_grid_class_init (SolRecruitingGridClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
  wished_signal = g_signal_new ("wished", SOL_TYPE_RECRUITING_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  moved_signal = g_signal_new ("cursor-moved", SOL_TYPE_RECRUITING_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_controller (SolRecruitingGrid *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
sol_recruiting_grid_init (SolRecruitingGrid *self)
{
  int least = HEADING + SOL_N_LORDS * LEAST_SIDE + 1;

  self->column = 1;
  g_object_set (self, "focusable", TRUE, "content-width", least, "content-height", least, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
}
