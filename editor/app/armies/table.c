/* A sortable table of one subject's pieces, whose selected rows are the picked pieces. */
#include "editor/app/armies/table.h"

#include "editor/app/armies/field-editor.h"
#include "editor/app/armies/piece-icon.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

/* A row's item is a bare object that carries its piece's index. A cell is a label, or for the name
 * a box of an icon and a label, that carries its field and, while it is bound, its item. */
#define INDEX_KEY "index"
#define FIELD_KEY "field"
#define ITEM_KEY "item"

struct _SolTable
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  SolSubject subject;
  SolPieceKind kind;
  GListStore *items;
  SolPieceSet listed;
  GHashTable *cells; /* those that are bound */
  gboolean showing;

  GtkColumnView *view;
  GtkDropDown *field_chooser;
  GtkStringList *field_names;
  AdwBin *editor_bin;
  GtkLabel *count;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (SolTable, sol_table, GTK_TYPE_BOX)

typedef struct
{
  SolTable *table;
  const SolField *field; /* NULL for the name */
} Column;

static SolPiece
get_piece (SolTable *self, gconstpointer item)
{
  return sol_piece (self->kind, GPOINTER_TO_UINT (g_object_get_data ((GObject *) item, INDEX_KEY)));
}

static SolPiece
get_piece_at (SolTable *self, guint position)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->view)), position);

  return get_piece (self, item);
}

/* ---- Cells ---- */

static void
show_cell (SolTable *self, GtkWidget *cell)
{
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolField *field = g_object_get_data (G_OBJECT (cell), FIELD_KEY);
  SolPiece piece = get_piece (self, g_object_get_data (G_OBJECT (cell), ITEM_KEY));

  gtk_widget_set_opacity (cell, sol_scenario_locate (scenario, piece, NULL) ? 1 : 0.5);
  if (field != NULL)
    {
      gtk_label_set_text (GTK_LABEL (cell), sol_field_format (field, scenario, piece).text);
      return;
    }
  sol_piece_icon_show (SOL_PIECE_ICON (gtk_widget_get_first_child (cell)), scenario, piece);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (cell)),
                      sol_piece_name (scenario, piece).text);
}

/* A click in a column readies the bar for that field. */
static void
on_cell_pressed (GtkGestureClick *click, int n_press, double x, double y, Column *column)
{
  SolTable *self = column->table;

  gtk_drop_down_set_selected (self->field_chooser,
                              (guint) (column->field - sol_fields (self->subject)));
}

static void
on_setup (GtkSignalListItemFactory *factory, GtkListItem *item, Column *column)
{
  const SolField *field = column->field;
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (field == NULL)
    {
      GtkWidget *label = cell;

      cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      gtk_box_append (GTK_BOX (cell), sol_piece_icon_new (18));
      gtk_box_append (GTK_BOX (cell), label);
    }
  else
    {
      GtkGesture *click = gtk_gesture_click_new ();

      g_signal_connect (click, "pressed", G_CALLBACK (on_cell_pressed), column);
      gtk_widget_add_controller (cell, GTK_EVENT_CONTROLLER (click));
    }
  g_object_set_data (G_OBJECT (cell), FIELD_KEY, (gpointer) field);
  gtk_list_item_set_child (item, cell);
}

static void
on_bind (SolTable *self, GtkListItem *item)
{
  GtkWidget *cell = gtk_list_item_get_child (item);

  g_object_set_data (G_OBJECT (cell), ITEM_KEY, gtk_list_item_get_item (item));
  g_hash_table_add (self->cells, cell);
  show_cell (self, cell);
}

static void
on_unbind (SolTable *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, gtk_list_item_get_child (item));
}

static int
compare_items (gconstpointer first, gconstpointer second, gpointer data)
{
  const Column *column = data;
  const SolScenario *scenario = sol_workbench_get_scenario (column->table->workbench);
  SolPiece a = get_piece (column->table, first), b = get_piece (column->table, second);

  if (column->field != NULL)
    return gtk_ordering_from_cmpfunc (sol_field_compare (column->field, scenario, a, b));
  if (a.kind == SOL_PIECE_REGIMENT)
    return gtk_ordering_from_cmpfunc (a.index - b.index);
  return gtk_ordering_from_cmpfunc (
      g_utf8_collate (sol_piece_name (scenario, a).text, sol_piece_name (scenario, b).text));
}

static void
add_column (SolTable *self, const SolField *field)
{
  Column *data = g_memdup2 (&(Column){ self, field }, sizeof (Column));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column =
      gtk_column_view_column_new (field != NULL ? _ (field->label) : _ ("Name"), factory);
  GtkSorter *sorter = GTK_SORTER (gtk_custom_sorter_new (compare_items, data, g_free));

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), data);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  gtk_column_view_column_set_sorter (column, sorter);
  gtk_column_view_column_set_expand (column, field != NULL ? (field->flags & SOL_FIELD_SORTED) != 0
                                                           : self->kind == SOL_PIECE_LORD);
  gtk_column_view_append_column (self->view, column);
  g_object_unref (sorter);
}

/* ---- Following the scenario and the picked pieces ---- */

/* Every lord has a row, and other pieces have one while they are in use. */
static void
show_rows (SolTable *self, const SolScenario *scenario)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  SolPieceSet due = { 0 };

  for (guint i = 0; i < sol_piece_capacity (self->kind); i++)
    due.has[self->kind][i] =
        sol_piece_subject (sol_piece (self->kind, i)) == self->subject
        && (self->kind == SOL_PIECE_LORD
            || sol_scenario_locate (scenario, sol_piece (self->kind, i), NULL));
  if (memcmp (&due, &self->listed, sizeof due) == 0)
    {
      gtk_sorter_changed (gtk_column_view_get_sorter (self->view), GTK_SORTER_CHANGE_DIFFERENT);
      return;
    }
  self->listed = due;
  for (SolPiece piece = { 0 }; sol_piece_set_next (&due, &piece);)
    {
      GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, INDEX_KEY, GUINT_TO_POINTER (piece.index));
      g_ptr_array_add (items, item);
    }
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
}

static void
scroll_to (SolTable *self, guint position)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LIST_VIEW (child))
      gtk_widget_activate_action (child, "list.scroll-to-item", "u", position);
}

static void
show_selection (SolTable *self, const SolPieceSet *picked)
{
  GtkSelectionModel *model = gtk_column_view_get_model (self->view);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (model));
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count);
  g_autoptr (GtkBitset) due = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (model);

  for (guint i = 0; i < count; i++)
    if (picked->has[self->kind][get_piece_at (self, i).index])
      gtk_bitset_add (due, i);
  if (gtk_bitset_equals (due, selected))
    return;
  gtk_selection_model_set_selection (model, due, all);
  if (!gtk_bitset_is_empty (due))
    scroll_to (self, gtk_bitset_get_minimum (due));
}

static const char *
get_advice (SolTable *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->items)) > 0)
    return _ ("Select rows to change them.");
  return self->kind == SOL_PIECE_REGIMENT ? _ ("No regiments yet. Press G and click on the map.")
                                          : _ ("No strongholds yet. Press K and click on the map.");
}

static void
show_bar (SolTable *self)
{
  SolFieldEditor *editor = SOL_FIELD_EDITOR (adw_bin_get_child (self->editor_bin));
  g_autofree char *count = NULL;
  SolPieceList pieces;

  sol_piece_list_init (&pieces, sol_workbench_get_picked (self->workbench), self->subject);
  sol_field_editor_show (editor, sol_workbench_get_scenario (self->workbench), &pieces);
  count = g_strdup_printf (ngettext ("%u row selected", "%u rows selected", pieces.count),
                           pieces.count);
  gtk_label_set_text (self->count, pieces.count > 0 ? count : get_advice (self));
  gtk_widget_set_sensitive (self->remove_button, pieces.count > 0);
}

static void
refresh (gpointer data)
{
  SolTable *self = data;
  GHashTableIter iter;
  gpointer cell;

  self->showing = TRUE;
  show_rows (self, sol_workbench_get_scenario (self->workbench));
  show_selection (self, sol_workbench_get_picked (self->workbench));
  self->showing = FALSE;
  for (g_hash_table_iter_init (&iter, self->cells); g_hash_table_iter_next (&iter, &cell, NULL);)
    show_cell (self, cell);
  show_bar (self);
}

/* ---- The author's input ---- */

static void
on_selection_changed (SolTable *self)
{
  GtkSelectionModel *model = gtk_column_view_get_model (self->view);
  SolPieceSet pieces = { 0 };

  if (self->showing)
    return;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (model)); i++)
    pieces.has[self->kind][get_piece_at (self, i).index] =
        gtk_selection_model_is_selected (model, i);
  sol_picked_set_and_reveal (self->workbench, &pieces);
}

/* While a table is open, selecting land selects the rows of what stands on it. */
static void
on_cells_selected (SolTable *self)
{
  const SolCellSet *cells = sol_workbench_get_selection (self->workbench);
  SolPieceSet pieces;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || sol_cell_set_is_empty (cells))
    return;
  sol_pieces_within (sol_workbench_get_scenario (self->workbench), cells, &pieces);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&pieces, &piece);)
    pieces.has[piece.kind][piece.index] = sol_piece_subject (piece) == self->subject;
  sol_workbench_set_picked (self->workbench, &pieces);
}

static void
on_edited (SolFieldEditor *editor, int value, SolTable *self)
{
  sol_picked_set_field (self->workbench, self->subject, sol_field_editor_get_field (editor), value);
}

static void
on_field_chosen (SolTable *self)
{
  SolFieldEditor *editor = sol_field_editor_new (
      &sol_fields (self->subject)[gtk_drop_down_get_selected (self->field_chooser)]);

  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, 0);
  adw_bin_set_child (self->editor_bin, GTK_WIDGET (editor));
  show_bar (self);
}

static void
on_row_activated (SolTable *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->editor_bin), GTK_DIR_TAB_FORWARD);
}

static void
on_remove (SolTable *self)
{
  sol_picked_remove (self->workbench, self->subject);
}

static void
add_fields (SolTable *self)
{
  const SolField *fields = sol_fields (self->subject);
  const SolField *men =
      sol_field_find (self->subject, self->kind == SOL_PIECE_LORD ? "riders" : "men");

  add_column (self, NULL);
  for (const SolField *field = fields; field->id != NULL && !(field->flags & SOL_FIELD_RARE);
       field++)
    {
      gtk_string_list_append (self->field_names, _ (field->label));
      if (field->flags & SOL_FIELD_COLUMN)
        add_column (self, field);
    }
  g_signal_connect_object (self->field_chooser, "notify::selected", G_CALLBACK (on_field_chosen),
                           self, G_CONNECT_SWAPPED);
  gtk_drop_down_set_selected (self->field_chooser, (guint) (men - fields));
}

GtkWidget *
sol_table_build (SolWorkbench *workbench, gpointer data)
{
  static const char *const titles[SOL_N_SUBJECTS] = { [SOL_SUBJECT_LORD] = N_ ("Lords"),
                                                      [SOL_SUBJECT_STRONGHOLD] = N_ ("Strongholds"),
                                                      [SOL_SUBJECT_REGIMENT] = N_ ("Regiments") };
  SolTable *self = g_object_new (SOL_TYPE_TABLE, NULL);
  GtkSorter *sorter = g_object_ref (gtk_column_view_get_sorter (self->view));
  GtkSortListModel *sorted =
      gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->items)), sorter);
  g_autoptr (GtkMultiSelection) selection = gtk_multi_selection_new (G_LIST_MODEL (sorted));

  self->workbench = workbench;
  self->subject = GPOINTER_TO_UINT (data);
  self->kind = self->subject == SOL_SUBJECT_LORD       ? SOL_PIECE_LORD
               : self->subject == SOL_SUBJECT_REGIMENT ? SOL_PIECE_REGIMENT
                                                       : SOL_PIECE_PLACE;
  if (self->kind == SOL_PIECE_LORD)
    gtk_button_set_label (GTK_BUTTON (self->remove_button), _ ("Leave Unused"));
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
  g_signal_connect_object (selection, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "selection-changed", G_CALLBACK (on_cells_selected), self,
                           G_CONNECT_SWAPPED);
  add_fields (self);
  sol_bind_delete_key (GTK_WIDGET (self->view), workbench, self->subject);
  sol_set_accessible_name (self->view, _ (titles[self->subject]));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_table_finalize (GObject *object)
{
  g_object_unref (SOL_TABLE (object)->items);
  g_hash_table_unref (SOL_TABLE (object)->cells);
  G_OBJECT_CLASS (sol_table_parent_class)->finalize (object);
}

static void
sol_table_class_init (SolTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_table_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/table.ui");
  gtk_widget_class_bind_template_child (widget_class, SolTable, view);
  gtk_widget_class_bind_template_child (widget_class, SolTable, field_chooser);
  gtk_widget_class_bind_template_child (widget_class, SolTable, field_names);
  gtk_widget_class_bind_template_child (widget_class, SolTable, editor_bin);
  gtk_widget_class_bind_template_child (widget_class, SolTable, count);
  gtk_widget_class_bind_template_child (widget_class, SolTable, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
sol_table_init (SolTable *self)
{
  self->items = g_list_store_new (G_TYPE_OBJECT);
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_make_one_tab_stop (GTK_WIDGET (self->view));
}
