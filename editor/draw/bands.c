/* Paints the bands one upon another in solid colour, and lays that sheet thinly over the map. */
#include "editor/draw/bands.h"

#include "editor/draw/canvas.h"
#include "editor/draw/contour.h"
#include "editor/draw/lettering.h"
#include "editor/draw/raster.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NUMBERED_CELL 28.0 /* pixels: from this size on, a cell has room for its figure */
#define INK SOL_RGB (0x241f31)
#define PAPER SOL_RGB (0xfffdf7)

void
sol_bands_divide (SolBands *bands, guint least, guint most, guint at_most)
{
  const guint span = most > least ? most - least : 0;
  const guint width = span / MIN (at_most, SOL_MAX_BANDS) + 1;

  bands->n_bands = span / width + 1;
  for (guint band = 0; band < bands->n_bands; band++)
    bands->from[band] = (float) (least + band * width);
}

guint
sol_bands_at (const SolBands *bands, SolCell cell)
{
  guint band = 0;

  while (band < bands->n_bands && bands->values[sol_cell_index (cell)] >= bands->from[band])
    band++;
  return band;
}

/* How far up the scale a band is, from 0 to 1. */
static double
height_of (const SolBands *bands, guint band)
{
  return (double) band / MAX (bands->n_bands - 1, 1);
}

/* The scale darkens all the way, so it reads without its hues. */
static SolColour
colour_at (double height)
{
  static const SolColour stops[] = { SOL_PAINT (0xffe680, 1), SOL_PAINT (0xf9922e, 1),
                                     SOL_PAINT (0xd42a3c, 1), SOL_PAINT (0x7a1f9e, 1) };
  const double place = height * (G_N_ELEMENTS (stops) - 1);
  const guint stop = MIN ((guint) place, G_N_ELEMENTS (stops) - 2);

  return sol_colour_mix (stops[stop], stops[stop + 1], place - stop);
}

static SolColour
ink_at (double height)
{
  return height > 0.5 ? PAPER : INK;
}

static void
trace_band (cairo_t *cr, const SolBands *bands, guint band)
{
  g_autoptr (GArray) curves = g_array_new (false, false, sizeof (SolCurve));
  guint8 inside[SOL_N_CELLS];

  for (guint i = 0; i < SOL_N_CELLS; i++)
    inside[i] = bands->values[i] >= bands->from[band];
  sol_contour_trace (inside, curves);
  for (guint i = 0; i < curves->len; i++)
    {
      const SolCurve *curve = &g_array_index (curves, SolCurve, i);

      if (curve->starts_loop)
        cairo_move_to (cr, curve->x[0], curve->y[0]);
      cairo_curve_to (cr, curve->x[1], curve->y[1], curve->x[2], curve->y[2], curve->x[3],
                      curve->y[3]);
    }
}

static cairo_surface_t *
paint_sheet (const SolViewport *viewport, const SolBands *bands)
{
  const int scale = MAX (viewport->scale, 1);
  const int width = viewport->width * scale, height = viewport->height * scale;
  const double line = MIN (viewport->cell * 0.15, 2) / viewport->cell; /* in cells */
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  SolCanvas canvas =
      sol_canvas_for_image (sheet, (cairo_rectangle_int_t){ 0, 0, width, height }, NULL);

  cairo_translate (canvas.cr, viewport->x * scale, viewport->y * scale);
  cairo_scale (canvas.cr, viewport->cell * scale, viewport->cell * scale);
  cairo_set_tolerance (canvas.cr, 0.4);
  for (guint band = 0; band < bands->n_bands; band++)
    {
      const SolColour colour = colour_at (height_of (bands, band));

      trace_band (canvas.cr, bands, band);
      sol_raster_paint (&canvas, &(SolBrush){ .fill = colour,
                                              .stroke = sol_colour_mix (colour, INK, 0.85),
                                              .width = band > 0 ? line : 0 });
    }
  sol_canvas_finish (&canvas);
  cairo_surface_set_device_scale (sheet, scale, scale);
  return sheet;
}

/* Cairo's own text is enough for figures, and quick enough for a thousand of them. */
static void
write_figures (cairo_t *cr, const SolViewport *viewport, const SolBands *bands)
{
  const double size = round (MIN (viewport->cell * 0.36, 16));

  cairo_select_font_face (cr, "Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolPoint centre = sol_viewport_centre (viewport, sol_cell_from_index (i));
      const guint band = sol_bands_at (bands, sol_cell_from_index (i));
      cairo_text_extents_t extents;
      char text[16];

      if (band == 0 || !sol_viewport_shows (viewport, centre, viewport->cell))
        continue;
      g_snprintf (text, sizeof text, "%.0f", bands->values[i]);
      cairo_text_extents (cr, text, &extents);
      sol_set_colour (cr, ink_at (height_of (bands, band - 1)));
      cairo_move_to (cr, centre.x - extents.x_advance / 2, centre.y + size * 0.36);
      cairo_show_text (cr, text);
    }
}

void
sol_bands_draw (cairo_t *cr, const SolViewport *viewport, const SolBands *bands)
{
  cairo_surface_t *sheet = paint_sheet (viewport, bands);

  cairo_save (cr);
  cairo_set_source_surface (cr, sheet, 0, 0);
  cairo_paint_with_alpha (cr, bands->opacity);
  if (viewport->cell >= NUMBERED_CELL)
    write_figures (cr, viewport, bands);
  cairo_restore (cr);
  cairo_surface_destroy (sheet);
}

void
sol_bands_draw_key (cairo_t *cr, const SolBands *bands, SolPoint corner, double width)
{
  const double step = width / bands->n_bands;

  for (guint band = 0; band < bands->n_bands; band++)
    {
      const double height = height_of (bands, band), x = round (corner.x + band * step);
      const SolPen pen = { .face = SOL_FACE_FIGURES, .size = 11, .colour = ink_at (height) };
      g_autofree char *text = bands->percent ? g_strdup_printf (_ ("%.0f%%+"), bands->from[band])
                                             : g_strdup_printf ("%.0f", bands->from[band]);

      cairo_new_path (cr);
      cairo_rectangle (cr, x, corner.y, ceil (step), SOL_BANDS_KEY_HEIGHT);
      sol_set_colour (cr, colour_at (height));
      cairo_fill (cr);
      sol_write (cr, text, &pen, (SolPoint){ x + step / 2, corner.y + SOL_BANDS_KEY_HEIGHT / 2.0 },
                 0.5, step - 2);
    }
}

void
sol_bands_draw_legend (cairo_t *cr, const SolViewport *viewport, const SolBands *bands,
                       const char *title)
{
  const double margin = 8, width = 252, height = 2 * SOL_BANDS_KEY_HEIGHT + 2 * margin;
  const SolPoint corner = { margin, viewport->height - margin - height };
  const SolPen pen = { .face = SOL_FACE_FIGURES, .size = 11, .colour = INK };

  cairo_new_path (cr);
  cairo_rectangle (cr, corner.x, corner.y, width + 2 * margin, height);
  sol_set_colour (cr, PAPER);
  cairo_fill (cr);
  sol_write (cr, title, &pen, (SolPoint){ corner.x + margin, corner.y + margin + pen.size / 2 }, 0,
             width);
  sol_bands_draw_key (
      cr, bands, (SolPoint){ corner.x + margin, corner.y + margin + SOL_BANDS_KEY_HEIGHT }, width);
}
