/* Small things that the widgets of every feature need. */
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

void
sol_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static char *
first_key_label (const char *accel)
{
  g_autofree char *first = g_strndup (accel, strcspn (accel, " "));
  guint keyval;
  GdkModifierType modifiers;

  gtk_accelerator_parse (first, &keyval, &modifiers);
  return gtk_accelerator_get_label (keyval, modifiers);
}

void
sol_name_button (GtkWidget *button, const char *name, const char *accel)
{
  g_autofree char *key = accel != NULL ? first_key_label (accel) : NULL;
  g_autofree char *tooltip = key != NULL ? g_strdup_printf ("%s (%s)", name, key) : g_strdup (name);
  const gboolean visible = gtk_widget_get_visible (button);

  /* For a visible widget, GTK would first ask the display server where the pointer is. */
  if (gtk_widget_get_root (button) == NULL)
    gtk_widget_hide (button);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_widget_set_visible (button, visible);
  sol_set_accessible_name (button, name);
}

void
sol_name_buttons_from_tooltips (GtkWidget *root)
{
  const char *tooltip = gtk_widget_get_tooltip_text (root);

  if (tooltip != NULL && (GTK_IS_BUTTON (root) || GTK_IS_MENU_BUTTON (root)))
    sol_set_accessible_name (root, tooltip);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sol_name_buttons_from_tooltips (child);
}

GtkWidget *
sol_paragraph_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  return label;
}

AdwActionRow *
sol_plain_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  return row;
}

void
sol_label_show (gpointer label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL && *text != '\0');
}

void
sol_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
sol_box_clear (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

void
sol_list_box_clear (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

bool
sol_is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

char *
sol_describe_cells (const SolCellSet *cells)
{
  const guint count = sol_cell_set_count (cells);
  const SolCell cell = sol_cell_set_first (cells);

  if (count == 1)
    return g_strdup_printf ("%u,%u", cell.x, cell.y);
  return g_strdup_printf (ngettext ("%u cell", "%u cells", count), count);
}
