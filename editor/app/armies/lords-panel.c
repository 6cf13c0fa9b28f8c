/* The list of all 32 lords, above the form for those who are picked. */
#include "editor/app/armies/lords-panel.h"

#include "editor/app/armies/form.h"
#include "editor/app/armies/lord-form.h"
#include "editor/app/armies/piece-row.h"
#include "editor/app/armies/tools.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/input.h"
#include "engine/edit/armies/roles.h"

#include <glib/gi18n-lib.h>

struct _SolLordsPanel
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  AdwBin *form;
  GtkLabel *count;
  GtkMenuButton *start_button;
  gboolean showing;
  GtkWidget *row_to_reach; /* to be scrolled to after the next layout */
};

G_DEFINE_FINAL_TYPE (SolLordsPanel, sol_lords_panel, GTK_TYPE_BOX)

static SolPieceRow *
get_row (SolLordsPanel *self, guint lord)
{
  return SOL_PIECE_ROW (gtk_list_box_get_row_at_index (self->list, (int) lord));
}

static char *
describe_lord (const SolScenario *scenario, guint lord)
{
  const SolLordRecord *record = &scenario->lords[lord].record;
  SolRole role = sol_lord_role (lord);
  const char *remark = role == SOL_ROLE_NONE ? NULL : _ (sol_roles[role].label);

  if (scenario->lords[lord].unused)
    /* Translators: %s is the role that an unused lord would have */
    return remark == NULL ? g_strdup (_ ("Unused")) : g_strdup_printf (_ ("%s · unused"), remark);
  if (record->life == 0)
    remark = _ ("Dead");
  else if (remark == NULL && record->command == SOL_COMMAND_RECRUITED)
    remark = _ ("Recruited");
  else if (role == SOL_ROLE_FLYER)
    remark = _ ("Flies");
  if (remark == NULL)
    return g_strdup_printf ("%u,%u", record->at.x, record->at.y);
  return g_strdup_printf ("%s · %u,%u", remark, record->at.x, record->at.y);
}

static void
reach_row (SolLordsPanel *self)
{
  graphene_rect_t bounds;

  if (self->row_to_reach != NULL
      && gtk_widget_compute_bounds (self->row_to_reach, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - 4, bounds.origin.y + bounds.size.height + 8);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SolLordsPanel *self = SOL_LORDS_PANEL (widget);

  /* The form and the rows have their sizes only after a layout. */
  if (gtk_widget_get_visible (GTK_WIDGET (self->form))
      && gtk_widget_get_height (GTK_WIDGET (self->form)) == 0)
    return G_SOURCE_CONTINUE;
  reach_row (self);
  self->row_to_reach = NULL;
  return G_SOURCE_REMOVE;
}

static void
show_form (SolLordsPanel *self, gboolean shown)
{
  if (shown && adw_bin_get_child (self->form) == NULL)
    adw_bin_set_child (self->form, sol_lord_form_new (self->workbench));
  gtk_widget_set_visible (GTK_WIDGET (self->form), shown);
}

static void
refresh (gpointer data)
{
  SolLordsPanel *self = data;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (self->workbench);
  g_autofree char *count =
      g_strdup_printf (_ ("%u of %d in play"), sol_armies_count (scenario).lords, SOL_N_LORDS);
  gboolean any = sol_piece_set_count (picked, SOL_PIECE_LORD) > 0;
  GtkWidget *row;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      g_autofree char *detail = describe_lord (scenario, lord);

      sol_piece_row_show (get_row (self, lord), scenario, detail);
    }
  gtk_label_set_text (self->count, count);

  self->showing = TRUE;
  row = sol_piece_rows_select (self->list, picked);
  self->showing = FALSE;
  if (row == NULL && any && !gtk_widget_get_visible (GTK_WIDGET (self->form)))
    row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  show_form (self, any);
  if (row != NULL && self->row_to_reach == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  if (row != NULL)
    self->row_to_reach = row;
}

static void
on_selected (SolLordsPanel *self)
{
  SolPieceSet lords;

  if (self->showing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sol_piece_rows_get_selected (self->list, &lords);
  /* Whoever is placing lords is looking at where they will go. */
  if (g_str_equal (sol_workbench_get_tool (self->workbench)->id, "lord"))
    sol_workbench_set_picked (self->workbench, &lords);
  else
    sol_picked_set_and_reveal (self->workbench, &lords);
}

static void
create_start_popover (GtkMenuButton *button, gpointer workbench)
{
  GtkWidget *form;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  form = GTK_WIDGET (sol_form_new (workbench, SOL_SUBJECT_GAME));
  gtk_widget_set_size_request (form, 320, -1);
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "child", form, "cascade-popdown", FALSE, NULL));
}

/* ---- Dragging a lord to the map ---- */

static const SolViewport *
get_viewport (SolLordsPanel *self)
{
  return sol_map_view_get_viewport (sol_editor_map (self->workbench));
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y, SolPieceRow *row)
{
  g_autoptr (GdkPaintable) shield = gtk_widget_paintable_new (sol_piece_row_get_icon (row));

  gtk_drag_source_set_icon (source, shield, -6, -6);
  return gdk_content_provider_new_typed (SOL_TYPE_PIECE_ROW, row);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, SolLordsPanel *self)
{
  SolPiece lord = sol_piece_row_get_piece (g_value_get_object (value));
  SolCell cell;

  if (!gtk_widget_is_ancestor (g_value_get_object (value), GTK_WIDGET (self))
      || !sol_viewport_cell_at (get_viewport (self), x, y, &cell))
    return FALSE;
  return sol_place_lord (self->workbench, lord.index, cell);
}

static GdkDragAction
on_drop_motion (GtkDropTarget *target, double x, double y, SolLordsPanel *self)
{
  SolCell cell;
  gboolean on_map = sol_viewport_cell_at (get_viewport (self), x, y, &cell);

  sol_workbench_set_hover (self->workbench, on_map ? &cell : NULL);
  return on_map ? GDK_ACTION_COPY : 0;
}

static void
add_row (SolLordsPanel *self, guint lord)
{
  GtkWidget *row = sol_piece_row_new (sol_piece (SOL_PIECE_LORD, lord));
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), row);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_list_box_append (self->list, row);
}

GtkWidget *
sol_lords_panel_build (SolWorkbench *workbench, gpointer data)
{
  SolLordsPanel *self = g_object_new (SOL_TYPE_LORDS_PANEL, NULL);
  GtkDropTarget *target = gtk_drop_target_new (SOL_TYPE_PIECE_ROW, GDK_ACTION_COPY);

  self->workbench = workbench;
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    add_row (self, lord);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, 0);
  g_signal_connect_object (target, "motion", G_CALLBACK (on_drop_motion), self, 0);
  gtk_widget_add_controller (sol_map_view_get_canvas (sol_editor_map (workbench)),
                             GTK_EVENT_CONTROLLER (target));
  gtk_menu_button_set_create_popup_func (self->start_button, create_start_popover, workbench, NULL);
  sol_bind_delete_key (GTK_WIDGET (self->list), workbench, SOL_SUBJECT_LORD);
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_lords_panel_class_init (SolLordsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/lords-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolLordsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SolLordsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, SolLordsPanel, form);
  gtk_widget_class_bind_template_child (widget_class, SolLordsPanel, count);
  gtk_widget_class_bind_template_child (widget_class, SolLordsPanel, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
sol_lords_panel_init (SolLordsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_hide_handle_with (GTK_WIDGET (self->form));
  sol_make_one_tab_stop (GTK_WIDGET (self->list));
}
