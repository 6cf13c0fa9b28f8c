/* Questions and messages. */
#include "editor/app/widgets/dialogs.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/widgets.h"

#define MOST_CHARACTERS_UNSCROLLED 700

static GtkWindow *
dialog_over (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_get_transient_for (item->data) == parent && gtk_window_get_modal (item->data)
        && gtk_widget_get_visible (item->data) && !ADW_IS_MESSAGE_DIALOG (item->data)
        && !GTK_IS_FILE_CHOOSER (item->data))
      return item->data;
  return NULL;
}

GtkWindow *
sol_topmost_window (SolWorkbench *workbench)
{
  GtkWindow *window = sol_workbench_get_window (workbench);
  GtkWindow *dialog;

  while ((dialog = dialog_over (window)) != NULL)
    window = dialog;
  return window;
}

/* An answer may close the window, and GTK 4.8 would leave the dialog pointing at it. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
sol_ask (SolWorkbench *workbench, const char *heading, const char *body, const SolAnswer *answers)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (sol_topmost_window (workbench), heading, NULL));
  g_autofree char *valid_body = g_utf8_make_valid (body != NULL ? body : "", -1);

  adw_message_dialog_set_body (dialog, valid_body);
  adw_message_dialog_set_close_response (dialog, answers[0].id);
  adw_message_dialog_set_default_response (dialog, answers[0].id);
  for (const SolAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, _ (answer->label));
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwMessageDialog *
sol_tell (SolWorkbench *workbench, const char *heading, const char *body)
{
  static const SolAnswer answers[] = { { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } };

  return sol_ask (workbench, heading, body, answers);
}

void
sol_workbench_show_error (SolWorkbench *self, const char *heading, const GError *error)
{
  if (!g_cancellable_is_cancelled (sol_workbench_get_cancellable (self)))
    sol_tell (self, heading, error->message);
}

char *
sol_join_sentences (const GPtrArray *sentences)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf (text, "%s%s%s", i > 0 ? "\n" : "", sentences->len > 1 ? "• " : "",
                            (const char *) sentences->pdata[i]);
  return g_utf8_make_valid (text->str, -1);
}

void
sol_dialog_list (AdwMessageDialog *dialog, const GPtrArray *sentences)
{
  g_autofree char *text = sol_join_sentences (sentences);
  GtkWidget *list = sol_paragraph_new (text, NULL);

  if (g_utf8_strlen (text, -1) > MOST_CHARACTERS_UNSCROLLED)
    list = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                         GTK_POLICY_NEVER, "min-content-height", 300, NULL);
  gtk_widget_set_size_request (list, 380, -1);
  adw_message_dialog_set_extra_child (dialog, list);
}
