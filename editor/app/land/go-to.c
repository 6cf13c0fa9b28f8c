/* Going to a cell, lord or place by typing its name. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/overlay.h"
#include "engine/edit/land/search.h"

enum
{
  MAX_MATCHES = 6, /* more would not fit above the open drawer on a small screen */
};

#define SOL_TYPE_GO_TO_CARD (sol_go_to_card_get_type ())
G_DECLARE_FINAL_TYPE (SolGoToCard, sol_go_to_card, SOL, GO_TO_CARD, GtkBox)

struct _SolGoToCard
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  GtkEditable *entry;
  GtkListBox *list;
  SolFound matches[MAX_MATCHES];
  SolCellSet reached; /* marked on the map until the author does something there */
};

G_DEFINE_FINAL_TYPE (SolGoToCard, sol_go_to_card, GTK_TYPE_BOX)

static GtkWidget *
new_row (const SolFound *match)
{
  const guint count = sol_cell_set_count (&match->cells);
  AdwActionRow *row = sol_plain_row_new (match->name.text, NULL);
  g_autofree char *where = NULL;
  GtkWidget *label;

  if (match->kind == SOL_FOUND_DOMAIN)
    where = g_strdup_printf (ngettext ("Domain of %u cell", "Domain of %u cells", count), count);
  else
    where = sol_describe_cells (&match->cells);
  label = gtk_label_new (where);
  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_set_title_lines (row, 1);
  adw_action_row_add_suffix (row, label);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return GTK_WIDGET (row);
}

static void
search (SolGoToCard *self)
{
  const guint count =
      sol_land_search (sol_workbench_get_scenario (self->workbench),
                       gtk_editable_get_text (self->entry), self->matches, MAX_MATCHES);

  sol_list_box_clear (self->list);
  for (guint i = 0; i < count; i++)
    gtk_list_box_append (self->list, new_row (&self->matches[i]));
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
}

static void
go_to_row (SolGoToCard *self, GtkListBoxRow *row)
{
  const SolFound *match = &self->matches[gtk_list_box_row_get_index (row)];

  sol_editor_map_hide_card (GTK_WIDGET (self));
  if (match->piece.kind != SOL_PIECE_NONE)
    sol_workbench_pick (self->workbench, match->piece);
  sol_workbench_set_cursor (self->workbench, match->cell);
  sol_workbench_reveal (self->workbench, &match->cells);
  sol_map_view_point_at_cursor (sol_editor_map (self->workbench));
  self->reached = match->cells;
  sol_workbench_redraw (self->workbench);
}

static void
go_to_selected (SolGoToCard *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL)
    go_to_row (self, row);
}

static gboolean
on_key_pressed (SolGoToCard *self, guint keyval)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row == NULL || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
    return FALSE;
  row = gtk_list_box_get_row_at_index (self->list, gtk_list_box_row_get_index (row)
                                                       + (keyval == GDK_KEY_Up ? -1 : 1));
  if (row != NULL)
    gtk_list_box_select_row (self->list, row);
  return TRUE;
}

static void
sol_go_to_card_class_init (SolGoToCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/land/go-to.ui");
  gtk_widget_class_bind_template_child (widget_class, SolGoToCard, entry);
  gtk_widget_class_bind_template_child (widget_class, SolGoToCard, list);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, go_to_row);
  gtk_widget_class_bind_template_callback (widget_class, go_to_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sol_go_to_card_init (SolGoToCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
dismiss (SolGoToCard *self)
{
  self->reached = (SolCellSet){ 0 };
  gtk_widget_hide (GTK_WIDGET (self));
}

static gboolean
dismiss_on_key (SolGoToCard *self)
{
  dismiss (self);
  return FALSE;
}

static void
draw_reached (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolGoToCard *self = data;

  if (sol_cell_set_count (&self->reached) == 1)
    sol_overlay_ring (cr, viewport, sol_workbench_get_cursor (workbench), SOL_RGB (0xc65200));
  else
    sol_editor_map_mark (cr, viewport, &self->reached);
}

static SolGoToCard *
add_card (SolWorkbench *workbench)
{
  SolGoToCard *self = g_object_new (SOL_TYPE_GO_TO_CARD, NULL);

  self->workbench = workbench;
  sol_workbench_keep (workbench, "go-to", self, NULL);
  sol_editor_map_add_card (workbench, GTK_WIDGET (self));
  sol_workbench_add_overlay (
      workbench, &(SolOverlayInfo){ "reached", NULL, NULL, TRUE, 102, draw_reached }, self);
  g_signal_connect_object (sol_editor_map (workbench), "key", G_CALLBACK (dismiss_on_key), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_editor_map (workbench), "pressed", G_CALLBACK (dismiss), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed", G_CALLBACK (dismiss),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
open_card (SolWorkbench *workbench, gpointer data)
{
  SolGoToCard *self = sol_workbench_lookup (workbench, "go-to");

  if (self == NULL)
    self = add_card (workbench);
  gtk_editable_set_text (self->entry, "");
  search (self);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

void
sol_go_to_install (SolWorkbench *workbench)
{
  static const SolActionInfo action = { "go-to",          N_ ("Go To…"), "<Ctrl>k",
                                        SOL_SECTION_VIEW, open_card,     0 };

  sol_workbench_add_actions (workbench, &action, 1, NULL);
}
