/* Draws a row's picture and sets its texts. */
#include "editor/app/names/name-row.h"

#include "editor/app/widgets/widgets.h"
#include "editor/draw/art.h"

struct _SolNameRow
{
  GtkBox parent_instance;

  gboolean is_domain;
  guint subject; /* the domain or the terrain */

  GtkDrawingArea *picture;
  GtkLabel *name, *note, *figure;
};

G_DEFINE_FINAL_TYPE (SolNameRow, sol_name_row, GTK_TYPE_BOX)

static void
draw_swatch (GtkWidget *widget, cairo_t *cr, guint domain, double size)
{
  g_autofree char *number = g_strdup_printf ("<small><b>%u</b></small>", domain);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  int width, height;

  cairo_arc (cr, size / 2, size / 2, size / 2, 0, 2 * G_PI);
  sol_set_colour (cr, sol_colour_mix (sol_art_domain_colour (domain), SOL_RGB (0xffffff), 0.4));
  cairo_fill (cr);
  pango_layout_set_markup (layout, number, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, (size - width) / 2, (size - height) / 2);
  sol_set_colour (cr, SOL_RGB (0x1d1a22));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SolNameRow *self = data;

  if (self->is_domain)
    {
      draw_swatch (GTK_WIDGET (area), cr, self->subject, width);
      return;
    }
  sol_art_paper (cr, 0, 0, width);
  sol_art_terrain (cr, self->subject, 0, 0, width);
}

static void
set_picture (SolNameRow *self, gboolean is_domain, guint subject)
{
  self->is_domain = is_domain;
  self->subject = subject;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

void
sol_name_row_set_domain (SolNameRow *self, guint domain)
{
  set_picture (self, TRUE, domain);
}

void
sol_name_row_set_terrain (SolNameRow *self, SolTerrain terrain)
{
  set_picture (self, FALSE, terrain);
}

void
sol_name_row_set_texts (SolNameRow *self, const char *name, const char *note, const char *figure)
{
  gtk_label_set_text (self->name, name);
  sol_label_show (self->note, note);
  gtk_label_set_text (self->figure, figure);
}

static void
sol_name_row_class_init (SolNameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/name-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolNameRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SolNameRow, name);
  gtk_widget_class_bind_template_child (widget_class, SolNameRow, note);
  gtk_widget_class_bind_template_child (widget_class, SolNameRow, figure);
}

static void
sol_name_row_init (SolNameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
}

GtkWidget *
sol_name_row_new (void)
{
  return g_object_new (SOL_TYPE_NAME_ROW, NULL);
}
