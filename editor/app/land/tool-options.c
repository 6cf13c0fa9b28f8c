/* The land tools' options: rows from tool-options.ui, and the ticks for the parts of a clip. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "editor/app/widgets/widgets.h"

static guint
get_code (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, "code"));
}

static SolOption
get_option (GtkCheckButton *check)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (check), "option"));
}

static void
on_part_toggled (GtkCheckButton *check, SolStudio *studio)
{
  const guint others = sol_studio_get (studio, get_option (check)) & ~get_code (check);

  sol_studio_set (studio, get_option (check),
                  others | (gtk_check_button_get_active (check) ? get_code (check) : 0));
}

static void
show_part (GtkCheckButton *check, GParamSpec *spec, SolStudio *studio)
{
  gtk_check_button_set_active (
      check, (sol_studio_get (studio, get_option (check)) & get_code (check)) != 0);
}

static void
hide_unused_mist (GtkWidget *check, SolDocument *document)
{
  gtk_widget_set_visible (check, sol_document_get_scenario (document)->rules.revenge);
}

static GtkWidget *
new_part_check (SolStudio *studio, SolOption option, SolParts part, const char *label)
{
  SolDocument *document = sol_workbench_get_document (sol_studio_get_workbench (studio));
  GtkWidget *check = gtk_check_button_new_with_label (label);

  g_object_set_data (G_OBJECT (check), "code", GUINT_TO_POINTER (part));
  g_object_set_data (G_OBJECT (check), "option", GUINT_TO_POINTER (option));
  show_part (GTK_CHECK_BUTTON (check), NULL, studio);
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_part_toggled), studio, 0);
  g_signal_connect_object (studio, "notify", G_CALLBACK (show_part), check, G_CONNECT_SWAPPED);
  if (part == SOL_PART_MIST)
    {
      hide_unused_mist (check, document);
      g_signal_connect_object (document, "changed", G_CALLBACK (hide_unused_mist), check,
                               G_CONNECT_SWAPPED);
    }
  return check;
}

static void
fill_parts (GtkGrid *grid, SolStudio *studio, SolOption option)
{
  static const char *const pieces[] = { N_ ("Lords"), N_ ("Strongholds"), N_ ("Regiments"),
                                        N_ ("Routes") };

  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    gtk_grid_attach (
        grid, new_part_check (studio, option, sol_layer_part (layer), sol_layer_title (layer)), 0,
        (int) layer + 1, 1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    gtk_grid_attach (grid, new_part_check (studio, option, SOL_PART_LORDS << i, _ (pieces[i])), 1,
                     (int) i + 1, 1, 1);
}

GtkWidget *
sol_tool_options_new (SolStudio *studio, const char *rows)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_auto (GStrv) ids = g_strsplit (rows, " ", -1);
  g_autoptr (GError) error = NULL;
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_builder_expose_object (builder, "studio", G_OBJECT (studio));
  gtk_builder_add_objects_from_resource (builder, "/org/solstice/Solstice/land/tool-options.ui",
                                         (const char **) ids, &error);
  g_assert_no_error (error);
  for (GStrv id = ids; *id != NULL; id++)
    {
      GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, *id));

      if (g_str_equal (*id, "parts"))
        fill_parts (GTK_GRID (row), studio, SOL_OPTION_PARTS);
      else if (g_str_equal (*id, "stamped"))
        fill_parts (GTK_GRID (row), studio, SOL_OPTION_STAMPED);
      gtk_box_append (GTK_BOX (column), row);
    }
  gtk_widget_add_css_class (column, "land-options");
  sol_name_buttons_from_tooltips (column);
  return column;
}
