/* The list of the author's stamps, and keeping the selection as a new one. */
#include "editor/app/land/stamp-shelf.h"

#include <glib/gi18n-lib.h>

#include "editor/app/land/stamp-tool.h"
#include "editor/app/land/stamps.h"
#include "editor/app/land/studio.h"
#include "editor/app/land/swatch.h"
#include "editor/app/widgets/dialogs.h"
#include "editor/app/widgets/widgets.h"

enum
{
  THUMBNAIL_SIDE = 32,
};

struct _SolStampShelf
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SolStampShelf, sol_stamp_shelf, ADW_TYPE_BIN)

static const char *
name_of (gpointer row)
{
  return adw_preferences_row_get_title (row);
}

static void
on_row_activated (SolStampShelf *self, GtkListBoxRow *row)
{
  g_autoptr (GError) error = NULL;
  SolClip *clip = sol_stamps_load (name_of (row), &error);

  if (clip == NULL)
    sol_workbench_show_error (self->workbench, _ ("Could Not Read the Stamp"), error);
  else
    sol_stamp_tool_hold (self->workbench, clip, FALSE);
}

static void
on_delete_confirmed (GtkWidget *row)
{
  SolStampShelf *self = SOL_STAMP_SHELF (gtk_widget_get_ancestor (row, SOL_TYPE_STAMP_SHELF));
  g_autoptr (GError) error = NULL;

  if (sol_stamps_delete (name_of (row), &error))
    gtk_list_box_remove (self->list, row);
  else
    sol_workbench_show_error (self->workbench, _ ("Could Not Delete the Stamp"), error);
}

static void
ask_to_delete (GtkWidget *row)
{
  static const SolAnswer answers[] = { { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                       { "delete", N_ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                       { 0 } };
  SolStampShelf *self = SOL_STAMP_SHELF (gtk_widget_get_ancestor (row, SOL_TYPE_STAMP_SHELF));
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be gone for good."), name_of (row));

  g_signal_connect_object (sol_ask (self->workbench, _ ("Delete the Stamp?"), body, answers),
                           "response::delete", G_CALLBACK (on_delete_confirmed), row,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
new_thumbnail (const char *name)
{
  g_autoptr (SolClip) clip = sol_stamps_load (name, NULL);
  g_autoptr (GdkTexture) texture = NULL;

  if (clip != NULL)
    texture = sol_thumbnail_new (clip->layers[SOL_LAYER_TERRAIN], clip->width, clip->height,
                                 SOL_CLIP_SIDE, SOL_CLIP_SIDE / MAX (clip->width, clip->height));
  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_SIDE, NULL);
}

static GtkWidget *
new_row (const char *name)
{
  AdwActionRow *row = sol_plain_row_new (name, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  sol_name_button (button, _ ("Delete Stamp"), NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask_to_delete), row);
  adw_action_row_set_title_lines (row, 2);
  adw_action_row_add_prefix (row, new_thumbnail (name));
  adw_action_row_add_suffix (row, button);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return GTK_WIDGET (row);
}

/* Another window may have changed the folder, so it is read each time that the shelf appears. */
static void
refill (SolStampShelf *self)
{
  g_auto (GStrv) names = sol_stamps_list ();

  sol_list_box_clear (self->list);
  for (GStrv name = names; *name != NULL; name++)
    gtk_list_box_append (self->list, new_row (*name));
}

static SolClip *
copy_selection (SolWorkbench *workbench)
{
  return sol_clip_new (
      sol_workbench_get_scenario (workbench), sol_workbench_get_selection (workbench),
      sol_studio_get (sol_studio_for (workbench), SOL_OPTION_PARTS) & ~(guint) SOL_PART_LORDS, 0);
}

static void
on_named (AdwMessageDialog *dialog, const char *response, SolWorkbench *workbench)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (SolClip) clip = copy_selection (workbench);
  SolStampShelf *shelf = sol_workbench_lookup (workbench, "stamp-shelf");
  g_autoptr (GError) error = NULL;

  if (clip == NULL)
    return;
  if (!sol_stamps_save (*name != '\0' ? name : _ ("Stamp"), clip, &error))
    {
      sol_workbench_show_error (workbench, _ ("Could Not Keep the Stamp"), error);
      return;
    }
  if (shelf != NULL)
    refill (shelf);
  sol_stamp_tool_hold (workbench, g_steal_pointer (&clip), FALSE);
}

void
sol_stamp_shelf_ask_to_keep (SolWorkbench *workbench, gpointer unused)
{
  static const SolAnswer answers[] = { { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                       { "keep", N_ ("_Keep"), ADW_RESPONSE_SUGGESTED },
                                       { 0 } };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"), "max-length",
                                   SOL_MAX_STAMP_NAME, "activates-default", TRUE, NULL);
  AdwMessageDialog *dialog = sol_ask (workbench, _ ("Keep as a Stamp"),
                                      _ ("It will be at hand in every scenario."), answers);

  sol_set_accessible_name (entry, _ ("Name"));
  adw_message_dialog_set_extra_child (dialog, entry);
  gtk_widget_grab_focus (entry);
  g_signal_connect_object (dialog, "response::keep", G_CALLBACK (on_named), workbench, 0);
}

static void
sol_stamp_shelf_class_init (SolStampShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/land/stamp-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, SolStampShelf, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, refill);
}

static void
sol_stamp_shelf_init (SolStampShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_stamp_shelf_new (SolWorkbench *workbench)
{
  SolStampShelf *self = g_object_new (SOL_TYPE_STAMP_SHELF, NULL);

  self->workbench = workbench;
  sol_workbench_keep (workbench, "stamp-shelf", self, NULL);
  return GTK_WIDGET (self);
}
