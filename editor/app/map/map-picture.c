/* The map's picture, drawn on a thread of its own and kept until what it shows changes. */
#include "editor/app/map/map-picture.h"

#include "editor/app/map/pixels.h"
#include "editor/draw/chart.h"

#define FRAME_PATIENCE_US 2500
#define FOREVER G_MAXINT64

typedef struct
{
  SolScenario scenario;
  SolMapStyle style; /* points at the two sets below, or at nothing */
  SolCellSet seen;
  SolPieceSet selected;
  cairo_surface_t *tracing;
  double opacity;
  SolViewport viewport;
} Order;

struct SolMapPicture
{
  GtkWidget *widget;
  Order wanted;
  gboolean changed; /* since the last order was given */
  GskRenderNode *node;
  SolViewport drawn; /* what the node shows */

  /* While `busy`, the order is the thread's. The lock guards all that follows it. */
  GThread *thread;
  Order order;
  GMutex lock;
  GCond news;
  gboolean busy, quitting;
  gboolean late; /* a frame gave up waiting */
  guint wake_up;
  cairo_surface_t *result;
};

static void
set_style (Order *order, const SolMapStyle *style)
{
  order->style = *style;
  if (style->seen != NULL)
    order->style.seen = memmove (&order->seen, style->seen, sizeof order->seen);
  if (style->selected != NULL)
    order->style.selected = memmove (&order->selected, style->selected, sizeof order->selected);
}

/* ---- The thread ---- */

/* The picture fades towards the colour of the paper. */
static void
paint_tracing (cairo_t *cr, const Order *order)
{
  const SolViewport *viewport = &order->viewport;
  const double width = viewport->cell * SOL_WIDTH, height = viewport->cell * SOL_HEIGHT;
  SolColour veil = sol_theme (order->style.dark)->paper;

  veil.alpha = 1 - order->opacity;
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, viewport->x, viewport->y);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_scale (cr, width / cairo_image_surface_get_width (order->tracing),
               height / cairo_image_surface_get_height (order->tracing));
  cairo_set_source_surface (cr, order->tracing, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  sol_set_colour (cr, veil);
  cairo_paint (cr);
  cairo_restore (cr);
}

static cairo_surface_t *
render_over_tracing (SolMap *map, const Order *order)
{
  const SolViewport *viewport = &order->viewport;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, viewport->width * viewport->scale, viewport->height * viewport->scale);
  SolMapStyle style = order->style;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  paint_tracing (cr, order);
  style.flags |= SOL_MAP_CLEAR_GROUND;
  sol_map_draw (map, cr, &order->scenario, &style, viewport);
  cairo_destroy (cr);
  return surface;
}

static cairo_surface_t *
render (SolMap *map, const Order *order)
{
  if (order->tracing != NULL)
    return render_over_tracing (map, order);
  return sol_map_render (map, &order->scenario, &order->style, &order->viewport);
}

static gboolean
ask_for_frame (gpointer data)
{
  SolMapPicture *self = data;

  g_mutex_lock (&self->lock);
  self->wake_up = 0;
  g_mutex_unlock (&self->lock);
  gtk_widget_queue_draw (self->widget);
  return G_SOURCE_REMOVE;
}

static gboolean
await_order (SolMapPicture *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (!self->busy && !self->quitting)
    g_cond_wait (&self->news, &self->lock);
  return !self->quitting;
}

static void
deliver (SolMapPicture *self, cairo_surface_t *result)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->result = result;
  self->busy = FALSE;
  if (self->late && self->wake_up == 0)
    self->wake_up = g_idle_add_full (G_PRIORITY_DEFAULT, ask_for_frame, self, NULL);
  g_cond_broadcast (&self->news);
}

/* A SolMap holds Pango's objects, which must stay on one thread. */
static gpointer
run (gpointer data)
{
  SolMapPicture *self = data;
  g_autoptr (SolMap) map = sol_map_new ();

  while (await_order (self))
    deliver (self, render (map, &self->order));
  return NULL;
}

/* ---- Giving orders and taking pictures ---- */

/* Takes the thread's picture, if it has one by DEADLINE. Returns whether the thread is free. */
static gboolean
collect (SolMapPicture *self, gint64 deadline)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->busy && g_cond_wait_until (&self->news, &self->lock, deadline))
    continue;
  self->late = self->busy;
  if (self->result != NULL)
    {
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = sol_pixels_node_new (self->widget, self->result);
      g_clear_pointer (&self->result, cairo_surface_destroy);
      self->drawn = self->order.viewport;
    }
  return !self->busy;
}

/* The thread must be free. */
static void
give_order (SolMapPicture *self, const SolViewport *viewport)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  cairo_surface_destroy (self->order.tracing);
  self->order = self->wanted;
  self->order.viewport = *viewport;
  set_style (&self->order, &self->wanted.style);
  cairo_surface_reference (self->order.tracing);
  self->changed = FALSE;
  self->busy = TRUE;
  g_cond_broadcast (&self->news);
}

static gboolean
is_current (const SolMapPicture *self, const SolViewport *viewport)
{
  const SolViewport *drawn = &self->drawn;

  return self->node != NULL && !self->changed && drawn->x == viewport->x && drawn->y == viewport->y
         && drawn->cell == viewport->cell && drawn->width == viewport->width
         && drawn->height == viewport->height && drawn->scale == viewport->scale;
}

static void
update (SolMapPicture *self, const SolViewport *viewport, gint64 deadline)
{
  if (!collect (self, deadline) || is_current (self, viewport))
    return;
  give_order (self, viewport);
  collect (self, deadline);
}

void
sol_map_picture_finish (SolMapPicture *self, const SolViewport *viewport)
{
  update (self, viewport, FOREVER);
}

void
sol_map_picture_snapshot (SolMapPicture *self, GtkSnapshot *snapshot, const SolViewport *viewport)
{
  const SolViewport *drawn = &self->drawn;
  double stretch;

  update (self, viewport,
          self->node == NULL ? FOREVER : g_get_monotonic_time () + FRAME_PATIENCE_US);
  stretch = viewport->cell / drawn->cell;
  sol_pixels_place (snapshot, self->node, viewport->x - drawn->x * stretch,
                    viewport->y - drawn->y * stretch, stretch / drawn->scale);
}

void
sol_map_picture_forget (SolMapPicture *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
}

/* ---- What is wanted ---- */

static void
note_change (SolMapPicture *self)
{
  self->changed = TRUE;
  gtk_widget_queue_draw (self->widget);
}

/* The first scenario is drawn at once, at a likely size, so that the fonts and the art load while
 * the rest of the window is being built. */
void
sol_map_picture_set_scenario (SolMapPicture *self, const SolScenario *scenario)
{
  SolViewport likely = { .width = 640, .height = 610, .scale = 1 };

  self->wanted.scenario = *scenario;
  note_change (self);
  if (self->order.viewport.width > 0)
    return;
  sol_viewport_fit (&likely);
  give_order (self, &likely);
}

void
sol_map_picture_set_style (SolMapPicture *self, const SolMapStyle *style)
{
  set_style (&self->wanted, style);
  note_change (self);
}

const SolMapStyle *
sol_map_picture_get_style (SolMapPicture *self)
{
  return &self->wanted.style;
}

void
sol_map_picture_set_tracing (SolMapPicture *self, cairo_surface_t *tracing, double opacity)
{
  cairo_surface_reference (tracing);
  cairo_surface_destroy (self->wanted.tracing);
  self->wanted.tracing = tracing;
  self->wanted.opacity = opacity;
  note_change (self);
}

SolMapPicture *
sol_map_picture_new (GtkWidget *widget)
{
  SolMapPicture *self = g_new0 (SolMapPicture, 1);

  self->widget = widget;
  self->wanted.style.flags = SOL_MAP_USUAL;
  sol_scenario_clear (&self->wanted.scenario);
  g_mutex_init (&self->lock);
  g_cond_init (&self->news);
  self->thread = g_thread_new ("map", run, self);
  return self;
}

void
sol_map_picture_free (SolMapPicture *self)
{
  g_mutex_lock (&self->lock);
  self->quitting = TRUE;
  g_cond_broadcast (&self->news);
  g_mutex_unlock (&self->lock);
  g_thread_join (self->thread);

  g_clear_handle_id (&self->wake_up, g_source_remove);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->news);
  cairo_surface_destroy (self->result);
  cairo_surface_destroy (self->order.tracing);
  cairo_surface_destroy (self->wanted.tracing);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_free (self);
}
