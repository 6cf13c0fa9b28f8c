/* Lists the place names that match the search, and shows the selected one's cells. */
#include "editor/app/names/gazetteer-page.h"

#include <glib/gi18n-lib.h>

#include "editor/app/names/name-row.h"
#include "editor/app/problems/watch.h"
#include "editor/app/widgets/rows.h"
#include "editor/app/widgets/widgets.h"
#include "engine/study/naming/gazetteer.h"

struct _SolGazetteerPage
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GPtrArray *entries; /* those that match */
  gboolean updating;

  GtkEditable *search;
  GtkLabel *count;
  GtkSingleSelection *selection;
  GtkStringList *rows;
};

G_DEFINE_FINAL_TYPE (SolGazetteerPage, sol_gazetteer_page, ADW_TYPE_BIN)

void
sol_gazetteer_page_get_cells (SolGazetteerPage *self, SolCellSet *cells)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  *cells = self->entries != NULL && row < self->entries->len
               ? ((SolGazetteerEntry *) self->entries->pdata[row])->cells
               : (SolCellSet){ 0 };
}

static void
update (SolGazetteerPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = sol_gazetteer (sol_workbench_get_scenario (self->workbench),
                                 gtk_editable_get_text (self->search));
  for (guint i = 0; i < self->entries->len; i++)
    {
      const SolGazetteerEntry *entry = self->entries->pdata[i];
      g_autofree char *cells = sol_describe_cells (&entry->cells);

      g_ptr_array_add (strings, g_strconcat (entry->name.text, cells, NULL));
    }
  self->updating = TRUE;
  sol_rows_update (self->rows, strings);
  self->updating = FALSE;

  g_autofree char *count =
      g_strdup_printf (ngettext ("%u name", "%u names", strings->len), strings->len);
  gtk_label_set_text (self->count, count);
}

static void
reveal (SolGazetteerPage *self)
{
  SolCellSet cells;

  if (self->updating)
    return;
  sol_gazetteer_page_get_cells (self, &cells);
  if (!sol_cell_set_is_empty (&cells))
    sol_workbench_reveal (self->workbench, &cells);
  sol_workbench_redraw (self->workbench);
}

static void
select_first (SolGazetteerPage *self)
{
  gtk_single_selection_set_selected (self->selection, 0);
}

static void
on_setup (SolGazetteerPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sol_name_row_new ());
}

static void
on_bind (SolGazetteerPage *self, GtkListItem *item)
{
  const SolGazetteerEntry *entry = self->entries->pdata[gtk_list_item_get_position (item)];
  SolNameRow *row = SOL_NAME_ROW (gtk_list_item_get_child (item));
  g_autofree char *cells = sol_describe_cells (&entry->cells);

  sol_name_row_set_terrain (row, entry->terrain);
  sol_name_row_set_texts (row, entry->name.text, "", cells);
}

static void
sol_gazetteer_page_finalize (GObject *object)
{
  g_clear_pointer (&SOL_GAZETTEER_PAGE (object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (sol_gazetteer_page_parent_class)->finalize (object);
}

static void
sol_gazetteer_page_class_init (SolGazetteerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_gazetteer_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/gazetteer-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolGazetteerPage, search);
  gtk_widget_class_bind_template_child (widget_class, SolGazetteerPage, count);
  gtk_widget_class_bind_template_child (widget_class, SolGazetteerPage, selection);
  gtk_widget_class_bind_template_child (widget_class, SolGazetteerPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
  gtk_widget_class_bind_template_callback (widget_class, select_first);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
sol_gazetteer_page_init (SolGazetteerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The watch's signal comes once for a burst of edits, where the document's comes for each. */
void
sol_gazetteer_page_attach (SolGazetteerPage *self, SolWorkbench *workbench)
{
  self->workbench = workbench;
  g_signal_connect_object (sol_watch_get (workbench), "checked", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}
