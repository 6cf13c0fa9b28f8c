/* The editor's live landscape: the view from a cell, which follows every edit. The viewpoint stays
 * put while the author paints, so that he sees a tower rise from the pass. */
#include "editor/app/playtest/landscape-panel.h"

#include "editor/app/playtest/compass.h"
#include "editor/app/playtest/landscape-view.h"
#include "editor/app/playtest/start-dialog.h"
#include "editor/app/playtest/tracks.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

#define PANEL_ID "landscape"

struct _SolLandscapePanel
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  SolCell from;
  SolDirection facing;

  SolLandscapeView *landscape;
  SolCompass *compass;
  GtkLabel *caption;
  GtkAdjustment *hour;
  GtkCheckButton *follows;
};

G_DEFINE_FINAL_TYPE (SolLandscapePanel, sol_landscape_panel, GTK_TYPE_BOX)

static char *
describe (const SolScenario *scenario, SolCell from, SolDirection facing)
{
  const SolPhrase here = sol_phrase_capitalise (sol_place_name (scenario, from));
  g_autofree char *ahead = sol_landscape_caption (scenario, from, facing);

  return g_strdup_printf ("%s (%u,%u). %s", here.text, from.x, from.y, ahead);
}

static void
update (SolLandscapePanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  g_autofree char *caption = describe (scenario, self->from, self->facing);
  const SolView view = { .from = self->from,
                         .facing = self->facing,
                         .time = SOL_DAWN - (guint) gtk_adjustment_get_value (self->hour) };

  sol_landscape_view_set (self->landscape, scenario, &view);
  sol_compass_set_facing (self->compass, self->facing);
  gtk_label_set_text (self->caption, caption);
  sol_workbench_redraw (self->workbench);
}

static void
stand_at (SolLandscapePanel *self, SolCell cell)
{
  if (sol_cell_is_on_map (cell))
    self->from = cell;
  update (self);
}

static void
stand_at_cursor (SolLandscapePanel *self)
{
  stand_at (self, sol_workbench_get_cursor (self->workbench));
}

static void
stand_by_lord (SolLandscapePanel *self)
{
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolLordRecord *lord = &scenario->lords[scenario->current_lord % SOL_N_LORDS].record;

  self->from = sol_cell (SOL_WIDTH / 2, SOL_HEIGHT / 2);
  self->facing = lord->facing % SOL_N_DIRECTIONS;
  stand_at (self, lord->at);
}

static void
on_hover_changed (SolLandscapePanel *self)
{
  SolCell cell;

  if (gtk_check_button_get_active (self->follows) && !sol_workbench_is_in_stroke (self->workbench)
      && sol_workbench_get_hover (self->workbench, &cell))
    stand_at (self, cell);
}

static void
on_cell_clicked (SolLandscapePanel *self, const SolCell *cell)
{
  sol_workbench_reveal_cell (self->workbench, *cell);
}

static void
on_faced (SolLandscapePanel *self, int direction)
{
  self->facing = (SolDirection) direction;
  update (self);
}

static void
on_turned (SolLandscapePanel *self, int eighths)
{
  on_faced (self, ((int) self->facing + eighths) % SOL_N_DIRECTIONS);
}

static void
on_stepped (SolLandscapePanel *self)
{
  stand_at (self, sol_cell_step (self->from, self->facing));
}

static gboolean
on_key_pressed (SolLandscapePanel *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const gunichar key = gdk_keyval_to_unicode (keyval);

  if (key < '1' || key > '8' || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  on_faced (self, (int) (key - '1'));
  return TRUE;
}

static void
on_play_clicked (SolLandscapePanel *self)
{
  sol_start_dialog_present (self->workbench, self->from, self->facing);
}

static void
on_unmap (SolLandscapePanel *self)
{
  if (self->workbench != NULL)
    sol_workbench_redraw (self->workbench);
}

static void
sol_landscape_panel_dispose (GObject *object)
{
  g_clear_weak_pointer (&SOL_LANDSCAPE_PANEL (object)->workbench);
  G_OBJECT_CLASS (sol_landscape_panel_parent_class)->dispose (object);
}

static void
sol_landscape_panel_class_init (SolLandscapePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_landscape_panel_dispose;
  g_type_ensure (SOL_TYPE_LANDSCAPE_VIEW);
  g_type_ensure (SOL_TYPE_COMPASS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/solstice/Solstice/playtest/landscape-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolLandscapePanel, landscape);
  gtk_widget_class_bind_template_child (widget_class, SolLandscapePanel, compass);
  gtk_widget_class_bind_template_child (widget_class, SolLandscapePanel, caption);
  gtk_widget_class_bind_template_child (widget_class, SolLandscapePanel, hour);
  gtk_widget_class_bind_template_child (widget_class, SolLandscapePanel, follows);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, stand_at_cursor);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_faced);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
}

static void
sol_landscape_panel_init (SolLandscapePanel *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

static GtkWidget *
build (SolWorkbench *workbench, gpointer data)
{
  SolLandscapePanel *self = g_object_new (SOL_TYPE_LANDSCAPE_PANEL, NULL);
  SolDocument *document = sol_workbench_get_document (workbench);

  g_set_weak_pointer (&self->workbench, workbench);
  sol_workbench_add_style (workbench, "/org/solstice/Solstice/playtest/style.css");
  sol_workbench_keep (workbench, PANEL_ID, g_object_ref (self), g_object_unref);
  g_signal_connect_object (document, "replaced", G_CALLBACK (stand_by_lord), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "hover-changed", G_CALLBACK (on_hover_changed), self,
                           G_CONNECT_SWAPPED);
  stand_by_lord (self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       self, NULL);
}

static void
draw_viewpoint (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolLandscapePanel *self = sol_workbench_lookup (workbench, PANEL_ID);

  if (self != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sol_tracks_draw_gaze (cr, viewport, self->from, self->facing);
}

/* Asked again on the same cell, it turns. */
static void
look_from_here (SolWorkbench *workbench, gpointer data)
{
  const SolCell cell = sol_workbench_get_pointed_cell (workbench);

  sol_workbench_show_panel (workbench, PANEL_ID);

  SolLandscapePanel *self = sol_workbench_lookup (workbench, PANEL_ID);
  if (sol_cell_equal (cell, self->from))
    on_turned (self, 1);
  else
    stand_at (self, cell);
}

void
sol_landscape_panel_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = { .id = PANEL_ID,
                                      .title = N_ ("Landscape"),
                                      .icon_name = "sol-landscape-symbolic",
                                      .area = SOL_AREA_RIGHT,
                                      .build = build,
                                      .order = 60 };
  static const SolOverlayInfo overlay = {
    .id = "viewpoint", .shown = TRUE, .z = 40, .draw = draw_viewpoint
  };
  static const SolActionInfo action = { .name = "look-from-here",
                                        .label = N_ ("Look From Here"),
                                        .accel = "v",
                                        .section = SOL_SECTION_PLAY,
                                        .activate = look_from_here };

  sol_workbench_add_panel (workbench, &panel, NULL);
  sol_workbench_add_overlay (workbench, &overlay, NULL);
  sol_workbench_add_actions (workbench, &action, 1, NULL);
}
