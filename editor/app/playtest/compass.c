/* Eight direction buttons round a centre. */
#include "editor/app/playtest/compass.h"

#include "editor/app/widgets/widgets.h"
#include "engine/world/tables.h"

#include <glib/gi18n-lib.h>

struct _SolCompass
{
  GtkGrid parent_instance;

  GtkWidget *points[SOL_N_DIRECTIONS];
  GtkWidget *needle;
  SolDirection facing;
};

G_DEFINE_FINAL_TYPE (SolCompass, sol_compass, GTK_TYPE_GRID)

static guint faced_signal;

static void
on_clicked (SolCompass *self, GtkWidget *button)
{
  for (int i = 0; i < SOL_N_DIRECTIONS; i++)
    if (self->points[i] == button)
      g_signal_emit (self, faced_signal, 0, i);
}

static void
draw_needle (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SolCompass *self = data;
  const double reach = MIN (width, height) * 0.42;
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_rotate (cr, self->facing * G_PI_4);
  cairo_move_to (cr, 0, -reach);
  cairo_line_to (cr, reach * 0.6, reach * 0.8);
  cairo_line_to (cr, 0, reach * 0.4);
  cairo_line_to (cr, -reach * 0.6, reach * 0.8);
  cairo_fill (cr);
}

void
sol_compass_set_facing (SolCompass *self, SolDirection facing)
{
  gtk_widget_remove_css_class (self->points[self->facing], "faced");
  self->facing = facing % SOL_N_DIRECTIONS;
  gtk_widget_add_css_class (self->points[self->facing], "faced");
  gtk_widget_queue_draw (self->needle);
}

static void
sol_compass_class_init (SolCompassClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "compass");
  faced_signal = g_signal_new ("faced", SOL_TYPE_COMPASS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sol_compass_init (SolCompass *self)
{
  /* Translators: the points of the compass, clockwise from north, in one or two letters each. */
  g_auto (GStrv) letters = g_strsplit (_ ("N NE E SE S SW W NW"), " ", SOL_N_DIRECTIONS);

  for (guint i = 0; i < SOL_N_DIRECTIONS; i++)
    {
      GtkWidget *point = gtk_button_new_with_label (i < g_strv_length (letters) ? letters[i] : "");

      sol_name_button (point, _ (sol_directions[i].label), (char[]){ (char) ('1' + i), '\0' });
      gtk_widget_set_focus_on_click (point, FALSE);
      gtk_widget_add_css_class (point, "flat");
      g_signal_connect_swapped (point, "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (GTK_GRID (self), point, 1 + sol_direction_dx (i), 1 + sol_direction_dy (i),
                       1, 1);
      self->points[i] = point;
    }
  self->needle = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->needle), draw_needle, self, NULL);
  gtk_grid_attach (GTK_GRID (self), self->needle, 1, 1, 1, 1);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
}
