/* Lays out a poster: title, framed map with coordinates, and legend. */
#include "editor/draw/poster.h"

#include "editor/draw/legend.h"
#include "editor/draw/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In cells. */
#define MARGIN 3.0     /* beside the map */
#define HEAD 7.0       /* above it */
#define LEGEND_GAP 2.6 /* below it */
#define FOOT 0.9

enum
{
  BAND_PIXELS = 1 << 20,
  COORDINATE_STEP = 4,
};

typedef struct
{
  const SolScenario *scenario;
  SolMapStyle style;
  double cell;
  int width;
} Poster;

/* What follows is drawn with the map's northwest corner at the origin. */
static void
write_at (cairo_t *cr, const Poster *poster, const char *text, SolFace face, double size, double x,
          double y)
{
  SolPen pen = { .face = face,
                 .size = size * poster->cell,
                 .colour = sol_theme (poster->style.dark)->text };
  SolPoint at = { x * poster->cell, y * poster->cell };
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (at.y + pen.size > top && at.y - pen.size < bottom)
    sol_write (cr, text, &pen, at, 0.5, (SOL_WIDTH - 10) * poster->cell);
}

static void
draw_title (cairo_t *cr, const Poster *poster)
{
  const SolScenario *scenario = poster->scenario;
  bool signed_by = scenario->author[0] != '\0';
  double cell = poster->cell;

  write_at (cr, poster, scenario->title[0] != '\0' ? scenario->title : _ ("A Land of Midnight"),
            SOL_FACE_CAPITALS, 2.3, SOL_WIDTH / 2.0, signed_by ? -4.8 : -4.2);
  if (signed_by)
    write_at (cr, poster, scenario->author, SOL_FACE_ITALIC, 0.95, SOL_WIDTH / 2.0, -3);
  for (int side = 0; side < 2; side++)
    sol_art_mark (cr, SOL_MARK_COMPASS, (side * (SOL_WIDTH - 1.6) - 1) * cell, -6.1 * cell,
                  3.6 * cell);
}

static void
stroke_frame (cairo_t *cr, double cell, double outset, double width)
{
  cairo_rectangle (cr, -round (outset * cell), -round (outset * cell),
                   SOL_WIDTH * cell + 2 * round (outset * cell),
                   SOL_HEIGHT * cell + 2 * round (outset * cell));
  cairo_set_line_width (cr, MAX (width * cell, 1));
  cairo_stroke (cr);
}

static void
draw_frame (cairo_t *cr, const Poster *poster)
{
  const double rim = SOL_SHEET_RIM + 0.45;
  char number[4];

  sol_set_colour (cr, sol_theme (poster->style.dark)->text);
  stroke_frame (cr, poster->cell, SOL_SHEET_RIM, 0.04);
  stroke_frame (cr, poster->cell, SOL_SHEET_RIM + 0.9, 0.04);
  stroke_frame (cr, poster->cell, SOL_SHEET_RIM + 1.08, 0.14);
  for (int i = 0; i < SOL_WIDTH; i += COORDINATE_STEP)
    for (int side = 0; side < 2; side++)
      {
        g_snprintf (number, sizeof number, "%d", i);
        write_at (cr, poster, number, SOL_FACE_ROMAN, 0.62, i + 0.5,
                  side ? SOL_HEIGHT + rim : -rim);
        if (sol_is_on_map (0, i))
          write_at (cr, poster, number, SOL_FACE_ROMAN, 0.62, side ? SOL_WIDTH + rim : -rim,
                    i - 0.5);
      }
}

static void
draw_poster (cairo_t *cr, int top, int rows, gpointer map, gconstpointer data)
{
  const Poster *poster = data;
  SolViewport viewport = {
    MARGIN * poster->cell, round (HEAD * poster->cell) - top, poster->cell, poster->width, rows, 1
  };

  sol_set_colour (cr, sol_theme (poster->style.dark)->paper);
  cairo_paint (cr);
  sol_map_print (map, cr, poster->scenario, &poster->style, &viewport);
  cairo_translate (cr, viewport.x, viewport.y);
  if (top < HEAD * poster->cell)
    draw_title (cr, poster);
  draw_frame (cr, poster);
  cairo_translate (cr, 0, (SOL_HEIGHT + LEGEND_GAP) * poster->cell);
  sol_legend_draw (cr, poster->scenario, &poster->style, poster->cell);
}

static gpointer
new_map (void)
{
  return sol_map_new ();
}

GBytes *
sol_poster_render (const SolScenario *scenario, const SolPosterOptions *options)
{
  const SolMapFlags players =
      SOL_MAP_LAND | SOL_MAP_STRONGHOLDS | SOL_MAP_LORDS | SOL_MAP_NO_ENEMIES;
  int cell = options->cell == 0 ? SOL_POSTER_USUAL_CELL
                                : CLAMP (options->cell, SOL_POSTER_MIN_CELL, SOL_POSTER_MAX_CELL);
  Poster poster = {
    .scenario = scenario,
    .style = { .flags = options->players ? players : SOL_MAP_USUAL | SOL_MAP_ROUTES,
               .dark = options->dark },
    .cell = cell,
    .width = (int) ((SOL_WIDTH + 2 * MARGIN) * cell),
  };
  double height =
      HEAD + SOL_HEIGHT + LEGEND_GAP + sol_legend_height (scenario, &poster.style) + FOOT;
  SolPicture picture = { .width = poster.width,
                         .height = (int) (height * cell),
                         .draw = draw_poster,
                         .new_state = new_map,
                         .free_state = (GDestroyNotify) sol_map_free,
                         .data = &poster };

  picture.band = MIN (BAND_PIXELS / picture.width, picture.height);
  return sol_picture_encode (&picture, options->format);
}

typedef struct
{
  const SolScenario *scenario;
  const SolView *view;
} Outlook;

static void
draw_view (cairo_t *cr, int top, int rows, gpointer state, gconstpointer data)
{
  const Outlook *outlook = data;

  sol_landscape_draw_vectors (cr, outlook->scenario, outlook->view);
}

GBytes *
sol_poster_render_view (const SolScenario *scenario, const SolView *view, SolPictureFormat format)
{
  SolPicture picture = { .width = MAX (view->width, 1),
                         .height = MAX (view->height, 1),
                         .band = MAX (view->height, 1),
                         .draw = draw_view,
                         .data = &(Outlook){ scenario, view } };

  return sol_picture_encode (&picture, format);
}
