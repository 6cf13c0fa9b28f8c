/* The bar that tells of recovered work, and of what other programs do to the file. */
#include "editor/app/shell/notice.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/session.h"
#include "editor/app/widgets/widgets.h"

static const struct
{
  const char *text;
  const char *button;
  const char *action;
} notices[] = {
  [SOL_NOTICE_RECOVERED] = { N_ ("Solstice stopped before this work was saved, and has recovered it."),
                             N_ ("_Save"), "win.save" },
  [SOL_NOTICE_CHANGED_ON_DISK] = { N_ ("Another program has changed this file. Reloading it can be undone."),
                                   N_ ("_Reload"), "win.reload" },
  [SOL_NOTICE_DELETED] = { N_ ("This file has been moved or deleted. Its scenario is still here."),
                           N_ ("_Save"), "win.save" },
  [SOL_NOTICE_NO_AUTOSAVE] = { N_ ("No copy can be kept against a crash. The disk of your home folder may be full."),
                               N_ ("_Save"), "win.save" },
};

static GtkWidget *
bar_new (SolSession *session, SolNotice notice)
{
  GtkInfoBar *bar = g_object_new (GTK_TYPE_INFO_BAR, "name", "notice-bar", "message-type",
                                  GTK_MESSAGE_WARNING, "show-close-button", TRUE, NULL);
  GtkWidget *text = sol_paragraph_new (_ (notices[notice].text), NULL);

  g_object_set (text, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_info_bar_add_child (bar, text);
  gtk_info_bar_add_child (bar, g_object_new (GTK_TYPE_BUTTON, "label", _ (notices[notice].button),
                                             "use-underline", TRUE, "action-name",
                                             notices[notice].action, NULL));
  g_signal_connect_object (bar, "response", G_CALLBACK (sol_session_dismiss_notice), session,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (bar);
}

static void
update (SolSession *session, AdwBin *holder)
{
  const SolNotice notice = sol_session_get_notice (session);

  adw_bin_set_child (holder, notice != SOL_NOTICE_NONE ? bar_new (session, notice) : NULL);
}

void
sol_notice_attach (AdwBin *holder, SolWorkbench *workbench)
{
  g_signal_connect_object (sol_session_get (workbench), "changed", G_CALLBACK (update), holder, 0);
}
