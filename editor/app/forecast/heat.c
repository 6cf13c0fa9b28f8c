/* Draws heat maps over the map. */
#include "editor/app/forecast/heat.h"

#include "editor/app/widgets/widgets.h"
#include "editor/draw/bands.h"
#include "editor/draw/overlay.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LABEL_COLOUR SOL_RGB (0xa51d2d)

enum
{
  LEAST_LABELLED = 10, /* percent */
  LABELLED_CELL = 8,   /* pixels: the panel's small map has no room for labels */
  LABEL_ROOM = 3,      /* cells each way in which a label must be the likeliest */
};

static const SolBands scale = {
  .from = { 1, 3, 10, 25, 50, 75 },
  .n_bands = 6,
  .percent = true,
  .opacity = 0.66,
};

/* Fades the map, which is too busy for a lone cell to stand out. */
static void
draw_veil (cairo_t *cr, const SolViewport *viewport)
{
  const bool dark = sol_is_dark ();

  sol_set_colour (cr, dark ? SOL_RGBA (0x14161f, 0.4) : SOL_RGBA (0xffffff, 0.35));
  cairo_rectangle (cr, round (viewport->x), round (viewport->y), round (SOL_WIDTH * viewport->cell),
                   round (SOL_HEIGHT * viewport->cell));
  cairo_fill (cr);
}

/* Of equals, the first is the peak. */
static bool
is_peak (const SolBands *bands, SolCell cell)
{
  const guint own = sol_cell_index (cell);

  for (int y = cell.y - LABEL_ROOM; y <= cell.y + LABEL_ROOM; y++)
    for (int x = cell.x - LABEL_ROOM; x <= cell.x + LABEL_ROOM; x++)
      {
        const guint other = sol_is_on_map (x, y) ? sol_cell_index (sol_cell (x, y)) : own;

        if (other < own ? bands->values[other] >= bands->values[own]
                        : bands->values[other] > bands->values[own])
          return false;
      }
  return true;
}

/* Battles are fought on a few scattered cells, which colour alone does not point out. */
static void
label_peaks (cairo_t *cr, const SolViewport *viewport, const SolBands *bands)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (bands->values[i] >= LEAST_LABELLED && is_peak (bands, sol_cell_from_index (i)))
      {
        g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), bands->values[i]);
        SolPoint point = sol_viewport_centre (viewport, sol_cell_from_index (i));

        point.y += (point.y < viewport->height / 2.0 ? 1 : -1) * (viewport->cell / 2 + 10);
        sol_overlay_label (cr, point, text, LABEL_COLOUR);
      }
}

void
sol_heat_draw (cairo_t *cr, const SolViewport *viewport, SolForecaster *forecaster)
{
  const SolNightMaps *maps = sol_forecaster_get_maps (forecaster);

  if (maps == NULL || maps->games == 0)
    return;

  const SolHeatKind heat = sol_forecaster_get_heat (forecaster);
  SolBands bands = scale;
  for (guint i = 0; i < SOL_N_CELLS; i++)
    bands.values[i] = (float) (100.0 * maps->cells[heat][i].games / maps->games);
  draw_veil (cr, viewport);
  sol_bands_draw (cr, viewport, &bands);
  if (heat == SOL_HEAT_BATTLES && viewport->cell >= LABELLED_CELL)
    label_peaks (cr, viewport, &bands);
}

void
sol_heat_draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  sol_bands_draw_key (cr, &scale, (SolPoint){ 0, 0 }, width);
}
