/* The shortcuts window: one list of the workbench's keys, which can be searched. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/menus.h"
#include "editor/app/widgets/widgets.h"
#include "editor/app/workbench-private.h"

static const char *
heading_of (const SolCommand *command)
{
  static const char *const headings[SOL_N_SECTIONS] = {
    [SOL_SECTION_NONE] = N_ ("General"),     [SOL_SECTION_FILE] = N_ ("Files"),
    [SOL_SECTION_EXPORT] = N_ ("Files"),     [SOL_SECTION_EDIT] = N_ ("Editing"),
    [SOL_SECTION_SELECT] = N_ ("Selecting"), [SOL_SECTION_VIEW] = N_ ("View"),
    [SOL_SECTION_OVERLAYS] = N_ ("View"),    [SOL_SECTION_PANELS] = N_ ("Panels"),
    [SOL_SECTION_WORLD] = N_ ("World"),      [SOL_SECTION_PLAY] = N_ ("Playing"),
    [SOL_SECTION_HELP] = N_ ("General"),
  };

  if (command->group != NULL)
    return command->group;
  /* These two share keys, so each needs a heading that says where it holds. */
  if (command->pages == SOL_PAGE_PLAYTEST)
    return N_ ("In a Playtest");
  if (command->pages == 0 && command->section == SOL_SECTION_NONE)
    return N_ ("Painting");
  return headings[command->section];
}

static GtkWidget *
row_new (const SolCommand *command)
{
  g_autoptr (GString) title = g_string_new (_ (command->label));
  GtkWidget *keys = gtk_shortcut_label_new (command->accel);
  AdwActionRow *row;

  g_string_replace (title, "…", "", 0);
  g_string_replace (title, "_", "", 0);
  row = sol_plain_row_new (title->str, NULL);
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, keys);
  return GTK_WIDGET (row);
}

static AdwPreferencesGroup *
group_for (AdwPreferencesPage *page, GHashTable *groups, const char *heading)
{
  AdwPreferencesGroup *group = g_hash_table_lookup (groups, heading);
  g_autofree char *markup = g_markup_escape_text (_ (heading), -1);

  if (group != NULL)
    return group;
  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  g_hash_table_insert (groups, (gpointer) heading, group);
  adw_preferences_page_add (page, group);
  return group;
}

static AdwPreferencesPage *
page_new (GArray *commands)
{
  static const char *const first[] = { "Tools", "Painting", "Editing", "Files", "General" };
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);

  gtk_widget_add_css_class (GTK_WIDGET (page), "keys");
  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    group_for (page, groups, first[i]);
  for (guint i = 0; i < commands->len; i++)
    {
      const SolCommand *command = &g_array_index (commands, SolCommand, i);

      if (command->accel != NULL)
        adw_preferences_group_add (group_for (page, groups, heading_of (command)),
                                   row_new (command));
    }
  return page;
}

GtkWindow *
sol_shortcuts_window_new (SolWorkbench *workbench)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    workbench->window, "destroy-with-parent", TRUE, "default-width", 640,
                    "default-height", 640, NULL);

  adw_preferences_window_add (window, page_new (workbench->commands));
  return GTK_WINDOW (window);
}
