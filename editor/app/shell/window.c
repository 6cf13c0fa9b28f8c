/* The main window: a header bar above the start page, the editor or a playtest. */
#include "editor/app/shell/window.h"

#include <glib/gi18n-lib.h>

#include "editor/app/features.h"
#include "editor/app/shell/history.h"
#include "editor/app/shell/menus.h"
#include "editor/app/shell/notice.h"
#include "editor/app/shell/opening.h"
#include "editor/app/shell/parts.h"
#include "editor/app/shell/saving.h"
#include "editor/app/widgets/widgets.h"
#include "editor/app/workbench-private.h"
#include "engine/world/classic.h"

#define N_PAGES 3

typedef struct
{
  SolBuildFunc build;
  gpointer data;
  GtkWidget *widget;
} Page;

struct _SolWindow
{
  AdwApplicationWindow parent_instance;

  SolWorkbench *workbench;
  Page pages[N_PAGES];
  AdwToast *toast; /* the one showing, which the overlay owns */

  AdwWindowTitle *title;
  GtkWidget *file_buttons;
  GtkWidget *editor_buttons;
  GtkWidget *stop_button;
  GtkMenuButton *recent_button;
  GtkMenuButton *history_button;
  GtkMenuButton *menu_button;
  AdwBin *notice;
  AdwToastOverlay *toast_overlay;
  GtkStack *stack;
  SolEditorPage *editor;
};

G_DEFINE_FINAL_TYPE (SolWindow, sol_window, ADW_TYPE_APPLICATION_WINDOW)

SolWorkbench *
sol_window_get_workbench (SolWindow *self)
{
  return self->workbench;
}

SolEditorPage *
sol_window_get_editor_page (SolWindow *self)
{
  return self->editor;
}

static Page *
page_slot (SolWindow *self, SolPage page)
{
  return &self->pages[g_bit_nth_lsf (page, -1)];
}

void
sol_window_add_page (SolWindow *self, SolPage page, SolBuildFunc build, gpointer data)
{
  *page_slot (self, page) = (Page){ .build = build, .data = data };
}

static void
update_title (SolWindow *self)
{
  SolSession *session = sol_session_get (self->workbench);
  const gboolean has_work = self->workbench->page != SOL_PAGE_START;
  g_autofree char *name = has_work ? sol_session_dup_name (session) : g_strdup (_ ("Solstice"));
  g_autofree char *place = has_work ? sol_session_dup_place (session) : NULL;
  g_autofree char *marked =
      g_strconcat (sol_document_is_modified (self->workbench->document) ? "• " : "", name, NULL);

  if (g_strcmp0 (marked, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), marked);
  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, place != NULL ? place : "");
}

static void
show_page (SolWindow *self)
{
  const SolPage shown = self->workbench->page;
  Page *page = page_slot (self, shown);

  if (page->widget == NULL)
    {
      g_return_if_fail (page->build != NULL);
      page->widget = page->build (self->workbench, page->data);
      gtk_stack_add_child (self->stack, page->widget);
    }
  gtk_stack_set_visible_child (self->stack, page->widget);
  gtk_widget_set_visible (self->file_buttons, shown == SOL_PAGE_EDITOR);
  gtk_widget_set_visible (self->editor_buttons, shown == SOL_PAGE_EDITOR);
  gtk_widget_set_visible (self->stop_button, shown == SOL_PAGE_PLAYTEST);
  update_title (self);
  if (shown == SOL_PAGE_EDITOR)
    sol_editor_page_focus_map (self->editor);
  else if (!gtk_widget_grab_focus (page->widget))
    gtk_widget_child_focus (page->widget, GTK_DIR_TAB_FORWARD);
}

static void
forget_toast (SolWindow *self)
{
  self->toast = NULL;
}

/* The latest news matters most, so it does not queue behind the last. */
static void
show_toast (SolWindow *self, const char *text)
{
  GtkWidget *label = sol_paragraph_new (text, "toast-text");

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_object_set (label, "max-width-chars", 90, "valign", GTK_ALIGN_CENTER, NULL);
  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toast_overlay, self->toast);
}

static void
build_main_menu (GtkMenuButton *button, gpointer workbench)
{
  g_autoptr (GMenuModel) menu = sol_main_menu_new (workbench);

  gtk_menu_button_set_menu_model (button, menu);
  gtk_popover_set_has_arrow (gtk_menu_button_get_popover (button), FALSE);
}

static void
build_recent_menu (GtkMenuButton *button, gpointer workbench)
{
  gtk_menu_button_set_popover (button, sol_recent_popover_new (workbench));
}

static void
build_history (GtkMenuButton *button, gpointer workbench)
{
  gtk_menu_button_set_popover (button, sol_history_popover_new (workbench));
}

static void
show_history (SolWorkbench *workbench, gpointer data)
{
  gtk_menu_button_popup (SOL_WINDOW (data)->history_button);
}

static gboolean
on_drop (SolWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  for (const GSList *file = files; file != NULL; file = file->next)
    if (file == files)
      sol_open_file (self->workbench, file->data);
    else
      sol_open_in_own_window (gtk_window_get_application (GTK_WINDOW (self)), file->data);
  return files != NULL;
}

static void
accept_drops (SolWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
install_features (SolWindow *self)
{
  static void (*const installers[]) (SolWorkbench *) = {
    sol_file_actions_install, sol_export_actions_install, sol_history_install,
    sol_land_install,         sol_armies_install,         sol_names_install,
    sol_problems_install,     sol_playtest_install,       sol_forecast_install,
    sol_generate_install,     sol_rules_install,          sol_properties_install,
    sol_start_page_install,   sol_window_actions_install,
  };
  static const SolActionInfo actions[] = {
    { "history", N_ ("Undo History"), "<Ctrl><Alt>z", SOL_SECTION_EDIT, .activate = show_history },
  };

  sol_editor_page_attach (self->editor, self->workbench);
  for (gsize i = 0; i < G_N_ELEMENTS (installers); i++)
    installers[i](self->workbench);
  sol_workbench_add_actions (self->workbench, actions, G_N_ELEMENTS (actions), self);
  sol_editor_page_complete (self->editor);
}

static void
follow (SolWindow *self, gpointer instance, const char *signal, GCallback handler)
{
  g_signal_connect_object (instance, signal, handler, self, G_CONNECT_SWAPPED);
}

SolWindow *
sol_window_new (GtkApplication *application, const SolScenario *scenario)
{
  SolWindow *self = g_object_new (SOL_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (SolScenario) fresh = scenario == NULL ? sol_scenario_new () : NULL;
  SolWorkbench *workbench = sol_workbench_new (GTK_WINDOW (self), fresh != NULL ? fresh : scenario);

  self->workbench = workbench;
  sol_session_install (workbench);
  sol_notice_attach (self->notice, workbench);
  follow (self, sol_session_get (workbench), "changed", G_CALLBACK (update_title));
  follow (self, workbench->document, "history-changed", G_CALLBACK (update_title));
  follow (self, workbench, "page-changed", G_CALLBACK (show_page));
  follow (self, workbench, "toast", G_CALLBACK (show_toast));
  install_features (self);
  if (!gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (self))))
    sol_workbench_add_style (workbench, "/org/solstice/Solstice/shell/opaque.css");

  gtk_menu_button_set_create_popup_func (self->menu_button, build_main_menu, workbench, NULL);
  gtk_menu_button_set_create_popup_func (self->recent_button, build_recent_menu, workbench, NULL);
  gtk_menu_button_set_create_popup_func (self->history_button, build_history, workbench, NULL);
  accept_drops (self);
  if (scenario == NULL)
    sol_workbench_show_page (workbench, SOL_PAGE_START);
  else
    show_page (self);
  return self;
}

static void
close_now (SolWorkbench *workbench, gpointer data)
{
  gtk_window_destroy (sol_workbench_get_window (workbench));
}

static gboolean
sol_window_close_request (GtkWindow *window)
{
  sol_ask_before_discarding (SOL_WINDOW (window)->workbench, close_now, NULL, NULL);
  return TRUE;
}

/* A destroyed window is unrealized at once, but disposed of only when nothing refers to it. */
static void
sol_window_unrealize (GtkWidget *widget)
{
  sol_workbench_shut_down (SOL_WINDOW (widget)->workbench);
  GTK_WIDGET_CLASS (sol_window_parent_class)->unrealize (widget);
}

static void
sol_window_dispose (GObject *object)
{
  SolWindow *self = SOL_WINDOW (object);
  g_autoptr (SolWorkbench) workbench = g_steal_pointer (&self->workbench);

  if (workbench != NULL)
    sol_workbench_shut_down (workbench);
  G_OBJECT_CLASS (sol_window_parent_class)->dispose (object);
  if (workbench != NULL)
    g_object_run_dispose (G_OBJECT (workbench));
}

static void
sol_window_class_init (SolWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_window_dispose;
  widget_class->unrealize = sol_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = sol_window_close_request;

  g_type_ensure (SOL_TYPE_EDITOR_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SolWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, file_buttons);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, editor_buttons);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, stop_button);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, recent_button);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, history_button);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SolWindow, editor);
}

static void
sol_window_init (SolWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
  page_slot (self, SOL_PAGE_EDITOR)->widget = GTK_WIDGET (self->editor);

  /* In a group of its own, a window's dialogs do not block the other windows. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
}
