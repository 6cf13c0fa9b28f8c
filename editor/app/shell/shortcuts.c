/* The shortcuts window, built from the workbench's commands. GTK 4.8 lets only GtkBuilder fill
 * one, so this writes the XML for it. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/menus.h"
#include "editor/app/workbench-private.h"

/* More lines than this in a column would not fit a screen 720 pixels high. */
#define COLUMN_LINES 12
#define GROUP_LINES (COLUMN_LINES - 1)

static const char *
heading_of (const SolCommand *command)
{
  static const char *const headings[SOL_N_SECTIONS] = {
    [SOL_SECTION_NONE] = N_("General"),     [SOL_SECTION_FILE] = N_("Files"),
                                                                      [SOL_SECTION_EXPORT] = N_("Files"),     [SOL_SECTION_EDIT] = N_("Editing"),
                                                                                                                                        [SOL_SECTION_SELECT] = N_("Selecting"), [SOL_SECTION_VIEW] = N_("View"),
                                                                                                                                                                                                          [SOL_SECTION_OVERLAYS] = N_("View"),    [SOL_SECTION_PANELS] = N_("Panels"),
                                                                                                                                                                                                                                                                              [SOL_SECTION_WORLD] = N_("World"),      [SOL_SECTION_PLAY] = N_("World"),
                                                                                                                                                                                                                                                                                                                                                [SOL_SECTION_HELP] = N_("General"),
                                                                                                                                                                                                                                                                                                                                                };

  return command->group != NULL ? command->group : headings[command->section];
}

static void
open_child (GString *xml, const char *type, const char *title)
{
  g_autofree char *text = g_markup_escape_text (title, -1);

  g_string_append_printf (xml, "<child><object class='%s'><property name='title'>%s</property>",
                          type, text);
}

static void
close_child (GString *xml)
{
  g_string_append (xml, "</object></child>");
}

static void
append_shortcut (GString *xml, const SolCommand *command)
{
  g_autoptr (GString) title = g_string_new (_(command->label));
  g_autofree char *accel = g_markup_escape_text (command->accel, -1);

  g_string_replace (title, "…", "", 0);
  g_string_replace (title, "_", "", 0);
  open_child (xml, "GtkShortcutsShortcut", title->str);
  g_string_append_printf (xml, "<property name='accelerator'>%s</property>", accel);
  close_child (xml);
}

/* A group too long for a column goes on in another of the same name. */
static void
append_group (GString *xml, GArray *commands, const char *heading)
{
  guint lines = 0;

  open_child (xml, "GtkShortcutsGroup", _(heading));
  for (guint i = 0; i < commands->len; i++)
    {
      const SolCommand *command = &g_array_index (commands, SolCommand, i);

      if (command->accel == NULL || !g_str_equal (heading_of (command), heading))
        continue;
      if (lines > 0 && lines % GROUP_LINES == 0)
        {
          close_child (xml);
          open_child (xml, "GtkShortcutsGroup", _(heading));
        }
      append_shortcut (xml, command);
      lines++;
    }
  close_child (xml);
}

static void
append_groups (GString *xml, GArray *commands)
{
  static const char *const first[] = { "Tools", "Editing", "Files", "General" };
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    {
      g_hash_table_add (done, (gpointer) first[i]);
      append_group (xml, commands, first[i]);
    }
  for (guint i = 0; i < commands->len; i++)
    {
      const SolCommand *command = &g_array_index (commands, SolCommand, i);

      if (command->accel != NULL && g_hash_table_add (done, (gpointer) heading_of (command)))
        append_group (xml, commands, heading_of (command));
    }
}

GtkWindow *
sol_shortcuts_window_new (SolWorkbench *workbench)
{
  g_autoptr (GString) xml = g_string_new ("<interface>"
                                          "<object class='GtkShortcutsWindow' id='window'>");
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *window;

  open_child (xml, "GtkShortcutsSection", _("Keyboard Shortcuts"));
  g_string_append_printf (xml,
                          "<property name='section-name'>shortcuts</property>"
                          "<property name='max-height'>%d</property>",
                          COLUMN_LINES);
  append_groups (xml, workbench->commands);
  close_child (xml);
  g_string_append (xml, "</object></interface>");

  builder = gtk_builder_new_from_string (xml->str, -1);
  window = gtk_builder_get_object (builder, "window");
  g_object_set (window, "modal", TRUE, "transient-for", workbench->window, "destroy-with-parent",
                TRUE, NULL);
  return GTK_WINDOW (window);
}
