/* A widget that shows the landscape, and names the place under the pointer. */
#include "editor/app/playtest/landscape-view.h"

#include "editor/app/map/pixels.h"
#include "engine/world/names.h"

struct _SolLandscapeView
{
  GtkWidget parent_instance;

  SolLandscape *landscape;
  const SolScenario *scenario;
  SolView view;
  char *name, *sentence;
};

G_DEFINE_FINAL_TYPE (SolLandscapeView, sol_landscape_view, GTK_TYPE_WIDGET)

enum
{
  CELL_CLICKED,
  TURNED,
  STEPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const SolView *
sized_view (SolLandscapeView *self)
{
  self->view.width = MAX (1, gtk_widget_get_width (GTK_WIDGET (self)));
  self->view.height = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)));
  self->view.scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  return &self->view;
}

/* The picture, a unit to a device pixel. */
static GskRenderNode *
render (SolLandscapeView *self)
{
  cairo_surface_t *surface =
      sol_landscape_render (self->landscape, self->scenario, sized_view (self));
  GskRenderNode *node = sol_pixels_node_new (GTK_WIDGET (self), surface);

  cairo_surface_destroy (surface);
  return node;
}

static void
sol_landscape_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SolLandscapeView *self = SOL_LANDSCAPE_VIEW (widget);

  if (self->scenario == NULL)
    return;

  g_autoptr (GskRenderNode) node = render (self);
  sol_pixels_place (snapshot, node, 0, 0, 1.0 / self->view.scale);
}

static gboolean
find_cell (SolLandscapeView *self, double x, double y, SolCell *cell)
{
  return self->scenario != NULL
         && sol_landscape_cell_at (self->scenario, sized_view (self), x, y, cell);
}

static gboolean
sol_landscape_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip)
{
  SolLandscapeView *self = SOL_LANDSCAPE_VIEW (widget);
  SolCell cell;

  if (by_keyboard || !find_cell (self, x, y, &cell))
    return FALSE;
  gtk_tooltip_set_text (tooltip,
                        sol_phrase_capitalise (sol_place_name (self->scenario, cell)).text);
  return TRUE;
}

static void
on_pressed (SolLandscapeView *self, int n_press, double x, double y)
{
  SolCell cell;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (find_cell (self, x, y, &cell))
    g_signal_emit (self, signals[CELL_CLICKED], 0, &cell);
}

void
sol_landscape_view_set (SolLandscapeView *self, const SolScenario *scenario, const SolView *view)
{
  g_free (self->name);
  g_free (self->sentence);
  self->scenario = scenario;
  self->view = *view;
  self->view.name = self->name = g_strdup (view->name);
  self->view.sentence = self->sentence = g_strdup (view->sentence);

  g_autofree char *description = g_strjoin (". ", view->name, view->sentence, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sol_landscape_view_copy (SolLandscapeView *self)
{
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (GTK_WIDGET (self)));
  g_autoptr (GskRenderNode) node = render (self);
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (renderer, node, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (self)), texture);
}

static void
sol_landscape_view_finalize (GObject *object)
{
  SolLandscapeView *self = SOL_LANDSCAPE_VIEW (object);

  sol_landscape_free (self->landscape);
  g_free (self->name);
  g_free (self->sentence);
  G_OBJECT_CLASS (sol_landscape_view_parent_class)->finalize (object);
}

static void
sol_landscape_view_class_init (SolLandscapeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = SOL_TYPE_LANDSCAPE_VIEW;

  G_OBJECT_CLASS (klass)->finalize = sol_landscape_view_finalize;
  widget_class->snapshot = sol_landscape_view_snapshot;
  widget_class->query_tooltip = sol_landscape_view_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "landscape");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[CELL_CLICKED] = g_signal_new ("cell-clicked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[TURNED] = g_signal_new ("turned", type, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[STEPPED] = g_signal_new ("stepped", type, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Left, 0, "turned", "(i)", 7);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Right, 0, "turned", "(i)", 1);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Down, 0, "turned", "(i)", 4);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Up, 0, "stepped", NULL);
}

static void
sol_landscape_view_init (SolLandscapeView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->landscape = sol_landscape_new ();
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
