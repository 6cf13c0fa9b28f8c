/* The column of tool buttons. */
#include "editor/app/shell/tool-strip.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/widgets.h"
#include "editor/app/workbench-private.h"

static GtkWidget *
tool_button_new (const SolToolOps *ops)
{
  g_autofree char *name = g_strconcat ("tool-", ops->id, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "icon-name", ops->icon_name, "has-frame",
                    FALSE, "focus-on-click", FALSE, "action-target", g_variant_new_string (ops->id),
                    "action-name", "win.tool", NULL);

  sol_name_button (button, _ (ops->label), ops->accel);
  return button;
}

static void
append_group (GtkBox *strip, GArray *tools, SolToolGroup group)
{
  gboolean needs_rule = gtk_widget_get_first_child (GTK_WIDGET (strip)) != NULL;

  for (guint i = 0; i < tools->len; i++)
    {
      const SolToolOps *ops = g_array_index (tools, SolTool, i).ops;

      if (ops->group != group)
        continue;
      if (needs_rule)
        gtk_box_append (strip, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      needs_rule = FALSE;
      gtk_box_append (strip, tool_button_new (ops));
    }
}

void
sol_tool_strip_fill (GtkBox *strip, SolWorkbench *workbench)
{
  for (SolToolGroup group = 0; group < SOL_N_TOOL_GROUPS; group++)
    append_group (strip, workbench->tools, group);
}
