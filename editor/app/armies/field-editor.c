/* The control for one field of any number of pieces. */
#include "editor/app/armies/field-editor.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

enum
{
  MANY_CHOICES = 20,
  MIXED = G_MININT,
};

typedef struct
{
  int value;
  SolPhrase name;
} Choice;

struct _SolFieldEditor
{
  AdwBin parent_instance;

  const SolField *field;
  GtkWidget *control;
  GArray *choices; /* Choice, as the drop-down lists them */
  int value;       /* or MIXED */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (SolFieldEditor, sol_field_editor, ADW_TYPE_BIN)

static guint edited_signal;

static void
emit_edited (SolFieldEditor *self, int value)
{
  if (!self->showing && value != MIXED && value != self->value)
    g_signal_emit (self, edited_signal, 0, value);
}

/* ---- Numbers ---- */

static void
on_number_changed (SolFieldEditor *self)
{
  emit_edited (self, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control)));
}

static gboolean
on_number_output (SolFieldEditor *self)
{
  if (self->value != MIXED)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (self->control), "");
  return TRUE;
}

/* An empty or garbled entry keeps the number that it had, where GTK would make it 0. */
static int
on_number_input (SolFieldEditor *self, double *number)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control))));
  int scale = MAX (self->field->scale, 1);
  gint64 typed;

  *number = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control));
  if (!g_ascii_string_to_signed (text, 10, G_MININT / 2, G_MAXINT / 2, &typed, NULL))
    return TRUE;
  if (typed == (gint64) *number)
    {
      if (self->value == MIXED)
        emit_edited (self, (int) typed);
      return TRUE;
    }
  typed = (typed + scale / 2) / scale * scale;
  *number = (double) CLAMP (typed, self->field->min, self->field->max);
  return TRUE;
}

static GtkWidget *
build_number (SolFieldEditor *self)
{
  const SolField *field = self->field;
  GtkWidget *spin = gtk_spin_button_new_with_range (field->min, field->max, MAX (field->scale, 1));

  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  sol_ignore_wheel (spin);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_changed), self);
  g_signal_connect_swapped (spin, "input", G_CALLBACK (on_number_input), self);
  g_signal_connect_swapped (spin, "output", G_CALLBACK (on_number_output), self);
  return spin;
}

static void
show_number (SolFieldEditor *self, int first)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (self->control);
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (spin));

  gtk_spin_button_set_range (spin, self->field->min, MAX (self->field->max, first));
  gtk_spin_button_set_value (spin, first);
  gtk_text_set_placeholder_text (GTK_TEXT (text), self->value == MIXED ? _ ("Mixed") : NULL);
}

/* ---- Switches ---- */

static void
on_switch_toggled (SolFieldEditor *self)
{
  emit_edited (self, gtk_check_button_get_active (GTK_CHECK_BUTTON (self->control)));
}

static GtkWidget *
build_switch (SolFieldEditor *self)
{
  GtkWidget *check = gtk_check_button_new ();

  gtk_widget_set_halign (check, GTK_ALIGN_START);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_switch_toggled), self);
  return check;
}

static void
show_switch (SolFieldEditor *self)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control), self->value == 1);
  gtk_check_button_set_inconsistent (GTK_CHECK_BUTTON (self->control), self->value == MIXED);
}

/* ---- Cells ---- */

static void
show_cell (SolFieldEditor *self)
{
  SolCell cell = self->value == MIXED ? SOL_NOWHERE : sol_field_unpack_cell (self->value);
  g_autofree char *text = g_strdup_printf ("%u,%u", cell.x, cell.y);

  gtk_editable_set_text (GTK_EDITABLE (self->control),
                         sol_cell_equal (cell, SOL_NOWHERE) ? "" : text);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->control),
                                  self->value == MIXED ? _ ("Mixed") : "x,y");
}

static void
on_cell_entered (SolFieldEditor *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->control));
  g_auto (GStrv) parts = g_regex_split_simple ("^\\D*?(\\d+)[\\s,;]+(\\d+)\\D*$", text, 0, 0);
  guint64 x, y;

  if (g_strv_length (parts) >= 3 && strchr (text, '-') == NULL
      && g_ascii_string_to_unsigned (parts[1], 10, 0, G_MAXUINT8, &x, NULL)
      && g_ascii_string_to_unsigned (parts[2], 10, 0, G_MAXUINT8, &y, NULL))
    emit_edited (self, sol_field_pack_cell (sol_cell ((int) x, (int) y)));
  else if (text[0] != '\0')
    gtk_widget_error_bell (self->control);
  show_cell (self);
}

static GtkWidget *
build_cell (SolFieldEditor *self)
{
  GtkWidget *entry = gtk_entry_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 6);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), 6);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_cell_entered), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_cell_entered), self);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

/* ---- Choices ---- */

static void
on_choice_selected (SolFieldEditor *self)
{
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  if (!self->showing && position < self->choices->len)
    emit_edited (self, g_array_index (self->choices, Choice, position).value);
}

static void
on_setup_face (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);
  GtkExpression *string = gtk_property_expression_new (
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");

  gtk_expression_bind (string, label, "label", item);
  gtk_list_item_set_child (item, label);
}

/* The button's face is cut short, so that a long name cannot widen the panel; the list is not. */
static GtkWidget *
build_choice (SolFieldEditor *self)
{
  GtkWidget *widget =
      gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)),
                         gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  GtkDropDown *drop_down = GTK_DROP_DOWN (widget);
  g_autoptr (GtkListItemFactory) face = gtk_signal_list_item_factory_new ();

  g_signal_connect (face, "setup", G_CALLBACK (on_setup_face), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, face);
  g_signal_connect_swapped (widget, "notify::selected", G_CALLBACK (on_choice_selected), self);
  return widget;
}

static GtkListView *
find_list (GtkWidget *widget)
{
  GtkListView *list = GTK_IS_LIST_VIEW (widget) ? GTK_LIST_VIEW (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && list == NULL;
       child = gtk_widget_get_next_sibling (child))
    list = find_list (child);
  return list;
}

/* GTK 4.8 matches only the start of a name, which for every place is "The", and has no property to
 * say otherwise. */
static void
search_whole_names (GtkDropDown *drop_down)
{
  GtkListView *list = find_list (GTK_WIDGET (drop_down));
  GListModel *found =
      gtk_single_selection_get_model (GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)));

  gtk_string_filter_set_match_mode (
      GTK_STRING_FILTER (gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (found))),
      GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (((const Choice *) a)->name.text, ((const Choice *) b)->name.text);
}

static guint
find_choice (const GArray *choices, int value)
{
  for (guint i = 0; i < choices->len; i++)
    if (g_array_index (choices, Choice, i).value == value)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

/* What is on offer, after the present value if that is not. */
static GArray *
list_choices (SolFieldEditor *self, const SolScenario *scenario, SolPiece piece)
{
  const SolField *field = self->field;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  Choice present = { self->value, sol_field_format (field, scenario, piece) };

  for (int value = field->min; value <= field->max; value++)
    {
      Choice choice = { value, field->choice (scenario, piece, value) };

      if (choice.name.text[0] != '\0')
        g_array_append_val (choices, choice);
    }
  if (field->flags & SOL_FIELD_SORTED)
    g_array_sort (choices, compare_choices);
  if (self->value == MIXED)
    SOL_TEXT_SET (present.name.text, _ ("Mixed"));
  if (find_choice (choices, self->value) == GTK_INVALID_LIST_POSITION)
    g_array_prepend_val (choices, present);
  return choices;
}

static gboolean
read_the_same (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!g_str_equal (g_array_index (a, Choice, i).name.text,
                      g_array_index (b, Choice, i).name.text))
      return FALSE;
  return a->len == b->len;
}

static void
show_choice (SolFieldEditor *self, const SolScenario *scenario, SolPiece piece)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (self->control);
  g_autoptr (GArray) old = self->choices;

  self->choices = list_choices (self, scenario, piece);
  if (!read_the_same (old, self->choices))
    {
      g_autofree const char **names = g_new0 (const char *, self->choices->len + 1);

      for (guint i = 0; i < self->choices->len; i++)
        names[i] = g_array_index (self->choices, Choice, i).name.text;
      gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), 0, old->len,
                              names);
      gtk_drop_down_set_enable_search (drop_down, self->choices->len > MANY_CHOICES);
      search_whole_names (drop_down);
    }
  gtk_drop_down_set_selected (drop_down, find_choice (self->choices, self->value));
}

/* ---- The widget ---- */

/* A key that the entry has no use for may save, export or play, so what was typed takes effect
 * first. Esc abandons it. */
static gboolean
on_spare_key (GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state,
              SolFieldEditor *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys));
  const gboolean abandon = keyval == GDK_KEY_Escape;

  if (gdk_key_event_is_modifier (event))
    return FALSE;
  if (self->field->kind == SOL_FIELD_CELL)
    (abandon ? show_cell : on_cell_entered) (self);
  else if (abandon)
    show_number (self, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control)));
  else
    gtk_spin_button_update (GTK_SPIN_BUTTON (self->control));
  return FALSE;
}

static void
watch_spare_keys (SolFieldEditor *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_spare_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sol_field_editor_show (SolFieldEditor *self, const SolScenario *scenario,
                       const SolPieceList *pieces)
{
  const SolField *field = self->field;
  int first;

  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            pieces->count == 1
                                || (pieces->count > 1 && !(field->flags & SOL_FIELD_SINGLE)));
  if (pieces->count == 0)
    return;
  self->value = first = sol_field_get (field, scenario, pieces->of[0]);
  for (guint i = 1; i < pieces->count; i++)
    if (sol_field_get (field, scenario, pieces->of[i]) != first)
      self->value = MIXED;

  self->showing = TRUE;
  if (field->kind == SOL_FIELD_NUMBER)
    show_number (self, first);
  else if (field->kind == SOL_FIELD_CHOICE)
    show_choice (self, scenario, pieces->of[0]);
  else if (field->kind == SOL_FIELD_SWITCH)
    show_switch (self);
  else
    show_cell (self);
  self->showing = FALSE;
}

const SolField *
sol_field_editor_get_field (SolFieldEditor *self)
{
  return self->field;
}

SolFieldEditor *
sol_field_editor_new (const SolField *field)
{
  static GtkWidget *(*const builders[]) (SolFieldEditor *) = {
    [SOL_FIELD_NUMBER] = build_number,
    [SOL_FIELD_CHOICE] = build_choice,
    [SOL_FIELD_SWITCH] = build_switch,
    [SOL_FIELD_CELL] = build_cell,
  };
  SolFieldEditor *self = g_object_new (SOL_TYPE_FIELD_EDITOR, NULL);

  self->field = field;
  self->control = builders[field->kind](self);
  gtk_widget_set_name (self->control, field->id);
  sol_set_accessible_name (self->control, _ (field->label));
  if (field->help != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (field->help));
  if (GTK_IS_EDITABLE (self->control))
    watch_spare_keys (self);
  adw_bin_set_child (ADW_BIN (self), self->control);
  return self;
}

static void
sol_field_editor_dispose (GObject *object)
{
  /* Controls report changes as they are taken apart. */
  SOL_FIELD_EDITOR (object)->showing = TRUE;
  G_OBJECT_CLASS (sol_field_editor_parent_class)->dispose (object);
}

static void
sol_field_editor_finalize (GObject *object)
{
  g_array_unref (SOL_FIELD_EDITOR (object)->choices);
  G_OBJECT_CLASS (sol_field_editor_parent_class)->finalize (object);
}

static void
sol_field_editor_class_init (SolFieldEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sol_field_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = sol_field_editor_finalize;
  edited_signal = g_signal_new ("edited", SOL_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sol_field_editor_init (SolFieldEditor *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  self->value = MIXED;
  gtk_widget_add_css_class (GTK_WIDGET (self), "field-editor");
}
