/* The start page: New, Generate and Open, the scenarios that come with Solstice, recent files. */

#include "editor/app/shell/opening.h"
#include "editor/app/shell/parts.h"
#include "editor/app/shell/paths.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/map.h"
#include "io/format.h"

#define THUMBNAIL_WIDTH 192
#define THUMBNAIL_HEIGHT 183
#define RECENT_ROWS 4
#define STARTER "starter.xml"

typedef struct
{
  SolScenario scenario;
  SolMap *map;
} Thumbnail;

static void
thumbnail_free (gpointer data)
{
  sol_map_free (((Thumbnail *) data)->map);
  g_free (data);
}

/* It shows only the land, and so gives away nothing to someone who means to play. */
static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Thumbnail *thumbnail = data;
  const SolMapStyle style = {
    .flags = SOL_MAP_TERRAIN | SOL_MAP_DOMAINS,
    .dark = sol_is_dark (),
  };
  const SolViewport viewport = {
    .cell = MAX ((double) width / SOL_WIDTH, (double) height / SOL_HEIGHT),
    .width = width,
    .height = height,
    .scale = gtk_widget_get_scale_factor (GTK_WIDGET (area)),
  };

  sol_map_draw (thumbnail->map, cr, &thumbnail->scenario, &style, &viewport);
}

static GtkWidget *
thumbnail_new (const SolScenario *scenario)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                  "content-height", THUMBNAIL_HEIGHT, NULL);
  Thumbnail *thumbnail = g_new (Thumbnail, 1);

  thumbnail->scenario = *scenario;
  thumbnail->map = sol_map_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail, thumbnail,
                                  thumbnail_free);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

static GtkWidget *
caption_new (const char *text, const char *style_class, int lines)
{
  g_autofree char *one_paragraph = g_strdelimit (g_strdup (text), "\n\t", ' ');
  GtkWidget *label = sol_paragraph_new (one_paragraph, style_class);

  g_object_set (label, "lines", lines, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                NULL);
  return label;
}

static void
on_card_clicked (GtkWidget *card, SolWorkbench *workbench)
{
  sol_open_path (workbench, g_object_get_data (G_OBJECT (card), "path"));
}

static GtkWidget *
card_new (SolWorkbench *workbench, const SolScenario *scenario, const char *path)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_autofree char *name = g_path_get_basename (path);
  GtkWidget *card =
      g_object_new (GTK_TYPE_BUTTON, "name", name, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                    "css-classes", (const char *[]){ "card", "scenario-card", NULL }, NULL);

  gtk_widget_add_css_class (words, "words");
  gtk_box_append (GTK_BOX (words), caption_new (scenario->title, "heading", 2));
  gtk_box_append (GTK_BOX (words), caption_new (scenario->briefing, "caption", 4));
  gtk_box_append (GTK_BOX (box), thumbnail_new (scenario));
  gtk_box_append (GTK_BOX (box), words);
  sol_set_accessible_name (card, scenario->title);
  g_object_set_data_full (G_OBJECT (card), "path", g_strdup (path), g_free);
  g_signal_connect_object (card, "clicked", G_CALLBACK (on_card_clicked), workbench, 0);
  return card;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;
  const int starter_first = g_str_equal (second, STARTER) - g_str_equal (first, STARTER);

  return starter_first != 0 ? starter_first : strcmp (first, second);
}

static GPtrArray *
list_scenarios (const char *folder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_suffix (name, ".xml"))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

static void
add_cards (GtkFlowBox *cards, SolWorkbench *workbench)
{
  g_autofree char *folder = sol_data_path ("scenarios");
  g_autoptr (GPtrArray) names = list_scenarios (folder);
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
      GtkWidget *card;

      if (!sol_read_file (path, NULL, scenario, NULL, NULL))
        continue;
      card = card_new (workbench, scenario, path);
      gtk_flow_box_append (cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }
}

static GtkWidget *
build_page (SolWorkbench *workbench, gpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/solstice/Solstice/shell/start-page.ui");
  GtkWidget *recent = sol_recent_list_new (workbench, RECENT_ROWS);
  GtkWidget *recent_box = GTK_WIDGET (gtk_builder_get_object (builder, "recent_box"));

  add_cards (GTK_FLOW_BOX (gtk_builder_get_object (builder, "cards")), workbench);
  gtk_widget_set_visible (recent_box, recent != NULL);
  if (recent != NULL)
    gtk_box_append (GTK_BOX (recent_box), recent);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", gtk_builder_get_object (builder, "page"),
                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

void
sol_start_page_install (SolWorkbench *workbench)
{
  sol_workbench_add_page (workbench, SOL_PAGE_START, build_page, NULL);
}
