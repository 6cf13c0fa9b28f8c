/* Draws heat maps over the map. */
#include "editor/app/forecast/heat.h"

#include "editor/app/forecast/pens.h"
#include "editor/draw/art.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum
{
  NUMBERED_CELL = 30, /* pixels: from this size on, a cell has room for its number */
};

static const struct
{
  guint from; /* percent */
  guint32 colour;
  double alpha, size;
} levels[] = {
  { 0, 0xf5c211, 0.55, 0.45 },  { 2, 0xffa348, 0.70, 0.65 },  { 10, 0xff6a1a, 0.78, 0.82 },
  { 25, 0xe01b24, 0.82, 0.94 }, { 50, 0xa526ad, 0.86, 1.00 },
};

static guint
level_of (guint64 count, guint64 games)
{
  guint level = G_N_ELEMENTS (levels) - 1;

  while (100 * count < levels[level].from * games)
    level--;
  return level;
}

static void
draw_mark (cairo_t *cr, guint level, SolPoint centre, double cell)
{
  const double side = MAX (round (cell * levels[level].size), 2);

  sol_set_colour (cr, SOL_RGBA (levels[level].colour, levels[level].alpha));
  cairo_rectangle (cr, round (centre.x - side / 2), round (centre.y - side / 2), side, side);
  cairo_fill (cr);
}

static void
draw_number (cairo_t *cr, PangoLayout *layout, SolPoint centre, double share)
{
  g_autofree char *text = g_strdup_printf ("%.0f", 100 * share);
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  sol_set_colour (cr, share >= 0.25 ? SOL_RGB (0xffffff) : SOL_RGB (0x241f31));
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

/* Fades the map, which is too busy for the marks to stand out. */
static void
draw_veil (cairo_t *cr, const SolViewport *viewport)
{
  const bool dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  sol_set_colour (cr, dark ? SOL_RGBA (0x14161f, 0.45) : SOL_RGBA (0xffffff, 0.5));
  cairo_rectangle (cr, round (viewport->x), round (viewport->y), round (SOL_WIDTH * viewport->cell),
                   round (SOL_HEIGHT * viewport->cell));
  cairo_fill (cr);
}

void
sol_heat_draw (cairo_t *cr, const SolViewport *viewport, SolForecaster *forecaster)
{
  const SolNightMaps *maps = sol_forecaster_get_maps (forecaster);

  if (maps == NULL)
    return;

  const SolCount *cells = maps->cells[sol_forecaster_get_heat (forecaster)];
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 8");
  pango_layout_set_font_description (layout, font);
  draw_veil (cr, viewport);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolPoint centre = sol_viewport_centre (viewport, sol_cell_from_index (i));
      if (cells[i].games == 0 || !sol_viewport_shows (viewport, centre, viewport->cell))
        continue;

      const guint level = level_of (cells[i].games, maps->games);
      draw_mark (cr, level, centre, viewport->cell);
      if (viewport->cell >= NUMBERED_CELL && level > 0)
        draw_number (cr, layout, centre, (double) cells[i].games / maps->games);
    }
}

void
sol_heat_draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  for (guint level = 0; level < G_N_ELEMENTS (levels); level++)
    {
      const double x = (double) level * width / (double) G_N_ELEMENTS (levels);
      g_autofree char *text = level == 0 ? g_strdup_printf (_ ("<%u%%"), levels[1].from)
                                         : g_strdup_printf (_ ("%u%%+"), levels[level].from);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), text);
      int text_height;

      draw_mark (cr, level, (SolPoint){ x + height / 2.0, height / 2.0 }, height);
      pango_layout_get_pixel_size (layout, NULL, &text_height);
      sol_pen_take_ink (area, cr, 0.8);
      cairo_move_to (cr, x + height + 4, (height - text_height) / 2.0);
      pango_cairo_show_layout (cr, layout);
    }
}
