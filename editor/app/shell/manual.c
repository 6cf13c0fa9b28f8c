/* The manual's window, which shows the pages in docs/. */
#include "editor/app/shell/manual.h"

#include "editor/app/shell/markdown.h"
#include "editor/app/shell/paths.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"
#include "io/file.h"

#define CONTENTS "README.md"

/* Each page that was visited stays in the stack, scrolled as it was left, until Back removes it. */
struct _SolManual
{
  AdwWindow parent_instance;

  GtkStack *pages;
  AdwWindowTitle *title;
};

G_DEFINE_FINAL_TYPE (SolManual, sol_manual, ADW_TYPE_WINDOW)

static GtkWidget *
text_of (GtkWidget *page)
{
  return g_object_get_data (G_OBJECT (page), "text");
}

static void
show (SolManual *self, GtkWidget *page)
{
  const char *title = sol_markdown_get_title (text_of (page));

  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_grab_focus (page);
  adw_window_title_set_subtitle (self->title, title != NULL ? title : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back",
                                 gtk_widget_get_prev_sibling (page) != NULL);
}

/* A heading has no place until its page is laid out. */
static gboolean
scroll_to_heading (GtkWidget *page, GdkFrameClock *clock, gpointer heading)
{
  double y;

  if (gtk_widget_get_height (heading) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_translate_coordinates (heading, text_of (page), 0, 0, NULL, &y))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page)), y);
  return G_SOURCE_REMOVE;
}

/* A file that is not Markdown, such as the schema, is shown as one block of code. */
static char *
load_markdown (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sol_file_load (path, &error);
  g_autofree char *text =
      g_utf8_make_valid (bytes != NULL ? g_bytes_get_data (bytes, NULL) : error->message, -1);

  if (bytes != NULL && g_str_has_suffix (path, ".md"))
    return g_steal_pointer (&text);
  return g_strdup_printf ("~~~~~~\n%s\n~~~~~~\n", text);
}

static void
visit (SolManual *self, const char *path, const char *anchor)
{
  g_autofree char *markdown = load_markdown (path);
  g_autofree char *folder = g_path_get_dirname (path);
  GtkWidget *text = sol_markdown_new (markdown, folder, G_CALLBACK (sol_manual_follow), self);
  GtkWidget *heading = anchor != NULL ? sol_markdown_find_heading (text, anchor) : NULL;
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", text, "maximum-size", 820,
                                   "tightening-threshold", 820, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", clamp, "vscroll-policy",
                                      GTK_SCROLL_NATURAL, "scroll-to-focus", TRUE, NULL);
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "focusable", TRUE, NULL);

  gtk_widget_add_css_class (text, "form");
  g_object_set_data (G_OBJECT (page), "text", text);
  g_object_set_data_full (G_OBJECT (page), "path", g_strdup (path), g_free);
  gtk_stack_add_child (self->pages, page);
  show (self, page);
  if (heading != NULL)
    gtk_widget_add_tick_callback (page, scroll_to_heading, heading, NULL);
}

gboolean
sol_manual_follow (SolManual *self, const char *link)
{
  const char *here =
      g_object_get_data (G_OBJECT (gtk_stack_get_visible_child (self->pages)), "path");
  g_autofree char *folder = g_path_get_dirname (here);
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *path = NULL;

  if (*link == '\0' || g_uri_peek_scheme (link) != NULL)
    return FALSE;
  path = *parts[0] != '\0' ? g_build_filename (folder, parts[0], NULL) : g_strdup (here);
  visit (self, path, parts[1]);
  return TRUE;
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolManual *self = SOL_MANUAL (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  show (self, gtk_widget_get_prev_sibling (page));
  gtk_stack_remove (self->pages, page);
}

static void
go_to_contents (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *path = sol_data_path ("docs/" CONTENTS);

  visit (SOL_MANUAL (widget), path, NULL);
}

GtkWindow *
sol_manual_get (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *manual;

  for (const GList *item = windows; item != NULL; item = item->next)
    if (SOL_IS_MANUAL (item->data))
      return item->data;
  manual = g_object_new (SOL_TYPE_MANUAL, NULL);
  go_to_contents (manual, NULL, NULL);
  return GTK_WINDOW (manual);
}

static void
sol_manual_class_init (SolManualClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "manual.contents", NULL, go_to_contents);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                       NULL);
  sol_close_on_escape (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/shell/manual.ui");
  gtk_widget_class_bind_template_child (widget_class, SolManual, pages);
  gtk_widget_class_bind_template_child (widget_class, SolManual, title);
}

static void
sol_manual_init (SolManual *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
}
