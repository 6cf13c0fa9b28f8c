/* What the playtest draws over its map. */
#include "editor/app/playtest/tracks.h"

#include "editor/draw/overlay.h"

#include <math.h>

#define FREE_INK SOL_RGB (0x2f7fe8)
#define DARK_INK SOL_RGB (0xe53b3f)
#define ROAMER_INK SOL_RGB (0xa855d6)
#define GOLD SOL_RGB (0xf0a810)
#define HALO SOL_RGBA (0xffffff, 0.75)

/* For each cell, a bit for each direction in which a lord stepped out of it. Long games go over the
 * same ground many times, so this bounds the drawing. */
typedef guint8 Footprints[SOL_N_CELLS];

static double
line_width (const SolViewport *viewport)
{
  return CLAMP (viewport->cell / 10, 1.25, 3.0);
}

static void
stroke (cairo_t *cr, SolColour ink, double width)
{
  cairo_set_line_width (cr, width);
  sol_set_colour (cr, ink);
  cairo_stroke (cr);
}

static void
stroke_with_halo (cairo_t *cr, SolColour ink, double width)
{
  cairo_set_line_width (cr, width + 2.5);
  sol_set_colour (cr, HALO);
  cairo_stroke_preserve (cr);
  stroke (cr, ink, width);
}

static void
gather_footprints (const SolTimeline *timeline, guint from, guint to, Footprints prints)
{
  memset (prints, 0, sizeof (Footprints));
  for (guint i = from; i < to; i++)
    {
      const SolStep step = sol_timeline_get_step (timeline, i);
      const SolDirection bearing = sol_cell_bearing (step.from, step.to);

      if (sol_cell_is_on_map (step.from)
          && sol_cell_equal (sol_cell_step (step.from, bearing), step.to))
        prints[sol_cell_index (step.from)] |= (guint8) (1 << bearing);
    }
}

static void
trace_footprints (cairo_t *cr, const SolViewport *viewport, const Footprints prints)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    for (SolDirection direction = 0; prints[i] >> direction != 0; direction++)
      {
        const SolPoint from = sol_viewport_centre (viewport, sol_cell_from_index (i));

        if ((prints[i] >> direction & 1) == 0
            || !sol_viewport_shows (viewport, from, viewport->cell))
          continue;
        cairo_move_to (cr, from.x, from.y);
        cairo_rel_line_to (cr, sol_direction_dx (direction) * viewport->cell,
                           sol_direction_dy (direction) * viewport->cell);
      }
}

/* Solid where the lords have been, and dotted where the timeline has yet to take them. */
static void
draw_trails (cairo_t *cr, const SolViewport *viewport, const SolTimeline *timeline)
{
  const guint position = sol_timeline_get_position (timeline);
  const double width = line_width (viewport);
  Footprints prints;

  gather_footprints (timeline, position, sol_timeline_get_length (timeline), prints);
  trace_footprints (cr, viewport, prints);
  cairo_set_dash (cr, (double[]){ 0, viewport->cell / 2 }, 2, 0);
  stroke_with_halo (cr, FREE_INK, width * 2);
  cairo_set_dash (cr, NULL, 0, 0);

  gather_footprints (timeline, 0, position, prints);
  trace_footprints (cr, viewport, prints);
  stroke (cr, FREE_INK, width);
}

/* An arrow along the first `progress` of two cells or more. It stops short of the last cell's
 * middle, where a piece stands. */
static void
trace_arrow (cairo_t *cr, const SolViewport *viewport, const GArray *cells, double progress)
{
  const double length = (cells->len - 1.35) * progress;
  const double barb = CLAMP (viewport->cell * 0.3, 3.0, 9.0);
  SolPoint tip = sol_viewport_centre (viewport, g_array_index (cells, SolCell, 0));
  double angle = 0;

  if (!sol_viewport_shows (viewport, tip, viewport->cell * cells->len))
    return;

  cairo_move_to (cr, tip.x, tip.y);
  for (guint i = 0; i <= (guint) length; i++)
    {
      const SolPoint to = sol_viewport_centre (viewport, g_array_index (cells, SolCell, i + 1));
      const double share = MIN (length - i, 1.0);

      angle = atan2 (to.y - tip.y, to.x - tip.x);
      tip = (SolPoint){ tip.x + (to.x - tip.x) * share, tip.y + (to.y - tip.y) * share };
      cairo_line_to (cr, tip.x, tip.y);
    }
  cairo_move_to (cr, tip.x - barb * cos (angle - 0.5), tip.y - barb * sin (angle - 0.5));
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - barb * cos (angle + 0.5), tip.y - barb * sin (angle + 0.5));
}

static void
draw_marches (cairo_t *cr, const SolViewport *viewport, const GArray *marches, double progress)
{
  /* One stroke each: cairo is slow to untangle many crossing lines in one. */
  for (guint i = 0; i < marches->len; i++)
    {
      const SolMarch *march = &g_array_index (marches, SolMarch, i);

      if (march->cells->len < 2)
        continue;
      trace_arrow (cr, viewport, march->cells, progress);
      stroke (cr, march->who.kind == SOL_PIECE_LORD ? ROAMER_INK : DARK_INK,
              line_width (viewport) * 0.8);
    }
}

static void
draw_picked (cairo_t *cr, const SolViewport *viewport, const SolMarch *march, double progress)
{
  sol_overlay_ring (cr, viewport, g_array_index (march->cells, SolCell, march->cells->len - 1),
                    GOLD);
  if (march->cells->len < 2)
    return;
  trace_arrow (cr, viewport, march->cells, progress);
  stroke_with_halo (cr, DARK_INK, line_width (viewport) * 1.8);
}

/* A burst of rays round each battlefield. */
static void
draw_battles (cairo_t *cr, const SolViewport *viewport, const SolLog *night)
{
  const double inner = MAX (viewport->cell * 0.55, 4.0), outer = inner * 1.5;

  for (guint i = 0; i < night->entries->len; i++)
    {
      const SolEvent *event = &sol_log_entry (night, i)->event;

      if (event->kind != SOL_EVENT_BATTLE)
        continue;

      const SolPoint centre = sol_viewport_centre (viewport, event->cell);
      for (int ray = 0; ray < 8; ray++)
        {
          const double angle = (ray + 0.5) * G_PI_4;

          cairo_move_to (cr, centre.x + inner * cos (angle), centre.y + inner * sin (angle));
          cairo_line_to (cr, centre.x + outer * cos (angle), centre.y + outer * sin (angle));
        }
      stroke_with_halo (cr, SOL_RGB (0xe0560a), line_width (viewport));
    }
}

static void
draw_night (cairo_t *cr, const SolViewport *viewport, SolPlayState *state, double progress)
{
  const GArray *marches = sol_play_state_get_marches (state);
  const int picked = sol_play_state_get_picked (state);

  draw_marches (cr, viewport, marches, progress);
  if (picked >= 0)
    draw_picked (cr, viewport, &g_array_index (marches, SolMarch, picked), progress);
  if (progress >= 1)
    draw_battles (cr, viewport, sol_play_state_get_night (state));
}

void
sol_tracks_draw_gaze (cairo_t *cr, const SolViewport *viewport, SolCell from, SolDirection facing)
{
  const SolPoint eye = sol_viewport_centre (viewport, from);
  const double angle = facing * G_PI_4 - G_PI_2;
  const double near = viewport->cell * 0.62, far = MAX (viewport->cell * 3, 26.0);
  cairo_pattern_t *light = cairo_pattern_create_radial (eye.x, eye.y, near, eye.x, eye.y, far);

  cairo_pattern_add_color_stop_rgba (light, 0, 1.0, 0.72, 0.1, 0.6);
  cairo_pattern_add_color_stop_rgba (light, 1, 1.0, 0.72, 0.1, 0.05);
  cairo_new_path (cr);
  cairo_arc (cr, eye.x, eye.y, far, angle - G_PI_4, angle + G_PI_4);
  cairo_arc_negative (cr, eye.x, eye.y, near, angle + G_PI_4, angle - G_PI_4);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
  sol_overlay_ring (cr, viewport, from, FREE_INK);
}

void
sol_tracks_draw (cairo_t *cr, const SolViewport *viewport, SolPlayState *state, const GArray *way,
                 double progress)
{
  const SolGame *game = sol_play_state_get_game (state);
  const SolLordRecord *lord = &game->image.lords[sol_game_current (game)];

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_trails (cr, viewport, sol_play_state_get_timeline (state));
  if (sol_play_state_get_night (state) != NULL && sol_play_state_get_veil (state) == NULL)
    draw_night (cr, viewport, state, progress);
  if (way != NULL && way->len > 1)
    sol_overlay_path (cr, viewport, (gconstpointer) way->data, way->len, GOLD);
  sol_tracks_draw_gaze (cr, viewport, lord->at, lord->facing % SOL_N_DIRECTIONS);
  cairo_restore (cr);
}
