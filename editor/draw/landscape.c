/* Draws a view: the sky and snow in the light of the hour, the scene, and the heading. */
#include "editor/draw/landscape.h"

#include "editor/draw/canvas.h"
#include "editor/draw/scene.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SPRITE_BYTES ((gsize) 40 << 20)

typedef enum
{
  DAWN,
  DAY,
  DUSK,
  NIGHT,
  N_HOURS,
} Hour;

typedef struct
{
  SolColour zenith, sky, horizon; /* the horizon's is also the haze */
  SolColour light, ink, cloud;
  SolDirection sun; /* or the moon */
  double sun_height;
} Light;

static const Light lights[N_HOURS] = {
  [DAWN] = { SOL_PAINT (0x24489c, 1), SOL_PAINT (0x6f9bdb, 1), SOL_PAINT (0xfbe2cf, 1),
             SOL_PAINT (0xfff9f7, 1), SOL_PAINT (0x3c4a80, 1), SOL_PAINT (0xffe9e0, 1), SOL_EAST,
             0.22 },
  [DAY] = { SOL_PAINT (0x1746a8, 1), SOL_PAINT (0x4a8ae0, 1), SOL_PAINT (0xcbe4f8, 1),
            SOL_PAINT (0xfbfdff, 1), SOL_PAINT (0x32487f, 1), SOL_PAINT (0xffffff, 1), SOL_SOUTH,
            0.55 },
  [DUSK] = { SOL_PAINT (0x23235e, 1), SOL_PAINT (0x8a5590, 1), SOL_PAINT (0xf7a96e, 1),
             SOL_PAINT (0xecc6c8, 1), SOL_PAINT (0x3a2852, 1), SOL_PAINT (0xffb9a0, 1), SOL_WEST,
             0.14 },
  [NIGHT] = { SOL_PAINT (0x050818, 1), SOL_PAINT (0x0f1a42, 1), SOL_PAINT (0x2b3f78, 1),
              SOL_PAINT (0x6a7cb8, 1), SOL_PAINT (0x0c1130, 1), SOL_PAINT (0x4a588c, 1), SOL_SOUTH,
              0.58 },
};

typedef struct
{
  SolTone land[SOL_VIEW_DEPTH + 1], figures[SOL_VIEW_DEPTH + 1], cloud;
} Tones;

struct SolLandscape
{
  SolSprites *sprites;
  Tones tones[N_HOURS];
};

static Hour
hour_of (guint time)
{
  return time == 0 ? NIGHT : time <= 3 ? DUSK : time < SOL_DAWN ? DAY : DAWN;
}

static void
mix_tones (Tones *tones, const Light *light)
{
  for (int distance = 0; distance <= SOL_VIEW_DEPTH; distance++)
    {
      SolColour haze = sol_colour_mix (light->horizon, light->sky, 0.35);

      haze.alpha = MAX (distance - 1, 0) * 0.085;
      tones->land[distance] =
          (SolTone){ light->light, haze, light->ink, .line = 0.3 + distance * 0.04 };
      haze.alpha /= 2;
      tones->figures[distance] =
          (SolTone){ sol_colour_mix (light->light, SOL_RGB (0xffffff), 0.35), haze,
                     sol_colour_mix (light->ink, SOL_RGB (0), 0.4), .line = 0.65 };
    }
  tones->cloud = (SolTone){ .light = light->cloud };
}

SolLandscape *
sol_landscape_new (void)
{
  SolLandscape *landscape = g_new0 (SolLandscape, 1);

  landscape->sprites = sol_sprites_new (SPRITE_BYTES);
  for (Hour hour = 0; hour < N_HOURS; hour++)
    mix_tones (&landscape->tones[hour], &lights[hour]);
  return landscape;
}

void
sol_landscape_free (SolLandscape *landscape)
{
  if (landscape == NULL)
    return;
  sol_sprites_free (landscape->sprites);
  g_free (landscape);
}

static void
fill_band (cairo_t *cr, double width, double top, double bottom, const SolColour stops[3])
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, top, 0, bottom);

  for (int i = 0; i < 3; i++)
    cairo_pattern_add_color_stop_rgb (gradient, i == 1 ? 0.6 : i / 2.0, stops[i].red,
                                      stops[i].green, stops[i].blue);
  cairo_set_source (cr, gradient);
  cairo_rectangle (cr, 0, top, width, bottom - top);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

static void
paint_sky (cairo_t *cr, const Light *light, double width, double horizon)
{
  fill_band (cr, width, 0, horizon, (SolColour[]){ light->zenith, light->sky, light->horizon });
}

static void
paint_snow (cairo_t *cr, const Light *light, double width, double horizon, double bottom)
{
  SolColour far =
      sol_colour_mix (light->light, sol_colour_mix (light->horizon, light->sky, 0.35), 0.4);

  fill_band (cr, width, horizon, bottom,
             (SolColour[]){ far, light->light, sol_colour_mix (light->light, light->sky, 0.08) });
}

/* What a view needs, in device pixels. */
typedef struct
{
  SolCanvas *canvas;
  const SolView *view;
  const SolScene *scene;
  const Tones *tones;
  Hour hour;
  double pixel;
} Stage;

/* Hangs something in the sky at a bearing, in eighths of a turn, so that it turns with the eye. */
static void
hang (const Stage *stage, const SolIcon *icon, const SolTone *tone, double bearing, double height,
      double span)
{
  const SolScene *scene = stage->scene;
  double turn = remainder (bearing - (stage->view->facing & 7), SOL_N_DIRECTIONS);
  SolPoint at = { (scene->width / 2 + turn * scene->unit * 1.1) * stage->pixel,
                  scene->horizon * (1 - height) * stage->pixel };

  sol_canvas_icon (stage->canvas, icon, tone, at, span * scene->unit * stage->pixel);
}

static void
paint_heavens (const Stage *stage)
{
  const Light *light = &lights[stage->hour];
  const SolIcon *star = sol_icon_find ("view/star"), *cloud = sol_icon_find ("view/cloud");
  bool night = stage->hour == NIGHT;

  for (int i = 0; i < 420 && night; i++)
    hang (stage, star, &sol_plain_tone, 4 * sol_jitter (i, 0, 10),
          0.56 + 0.44 * sol_jitter (i, 1, 10),
          i % 16 == 0  ? 0.026
          : i % 3 == 0 ? 0.013
                       : 0.008);
  hang (stage, sol_icon_find (night ? "view/moon" : "view/sun"), &sol_plain_tone, light->sun + 0.3,
        light->sun_height, night ? 0.15 : 0.5);
  for (int i = 0; i < 13; i++)
    hang (stage, cloud, &stage->tones->cloud, i * 8 / 13.0, 0.45 + 0.22 * sol_jitter (i, 2, 10),
          i % 2 ? 0.5 : 0.8);
}

/* A single line shrinks a little before it is cut short. A shadow keeps it clear of a white peak.
 */
static double
write_heading_line (cairo_t *cr, const char *text, SolPen pen, SolPoint at, double width, int lines)
{
  g_autoptr (PangoLayout) layout = sol_lettering_new (text, pen.face);
  SolPen shadow = { .size = pen.size, .colour = SOL_RGBA (0x0c1130, 0.4) };
  static const SolPoint offsets[] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 }, { 1, 1 } };

  if (lines == 1)
    shadow.size = pen.size *=
        CLAMP ((width - 1) / sol_lettering_measure (layout, pen.size).x, 0.7, 1);
  sol_lettering_wrap (layout, pen.size, width, lines);
  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    sol_lettering_draw (cr, layout, &shadow, at.x + offsets[i].x, at.y + offsets[i].y);
  sol_lettering_draw (cr, layout, &pen, at.x, at.y);
  sol_lettering_draw (cr, layout, &pen, at.x, at.y);
  return sol_lettering_measure (layout, pen.size).y;
}

static void
paint_heading (const Stage *stage)
{
  const SolView *view = stage->view;
  double em = round (CLAMP (stage->scene->unit * 0.056, 14, 40)) * stage->pixel;
  double shield = view->has_shield ? em * 4 : 0, width = view->width * stage->pixel;
  double room = width - em * 1.6 - shield;
  SolPoint at = { em * 0.8, em * 0.5 };

  if (view->has_shield)
    sol_canvas_icon (stage->canvas, sol_icon_shield (view->lord), &sol_plain_tone,
                     (SolPoint){ width - em * 0.3 - shield / 2, em * 0.5 + shield / 2 }, shield);
  if (view->name != NULL)
    at.y += write_heading_line (
        stage->canvas->cr, view->name,
        (SolPen){ .face = SOL_FACE_CAPITALS, .size = em * 1.3, .colour = SOL_RGB (0xffdf85) }, at,
        room, 1);
  if (view->sentence != NULL)
    write_heading_line (
        stage->canvas->cr, view->sentence,
        (SolPen){ .face = SOL_FACE_ROMAN, .size = em, .colour = SOL_RGB (0xffffff) }, at, room, 3);
}

static void
paint_scene (const Stage *stage)
{
  const SolScene *scene = stage->scene;

  for (const SolProp *prop = scene->props; prop < scene->props + scene->n_props; prop++)
    sol_canvas_icon (stage->canvas, prop->icon,
                     &(prop->figure ? stage->tones->figures : stage->tones->land)[prop->distance],
                     (SolPoint){ prop->centre.x * stage->pixel, prop->centre.y * stage->pixel },
                     prop->size * stage->pixel);
  paint_heading (stage);
}

static void
paint_backdrop (cairo_t *cr, Hour hour, double width, double horizon, double height)
{
  paint_sky (cr, &lights[hour], width, horizon);
  paint_snow (cr, &lights[hour], width, horizon, height);
}

/* Each row is of one colour, so cairo need only shade the first column. */
static void
spread_backdrop (SolCanvas *canvas, Hour hour, double horizon)
{
  const int width = canvas->area.width;

  paint_backdrop (canvas->cr, hour, 1, horizon, canvas->area.height);
  for (gssize y = 0; y < canvas->area.height; y++)
    {
      guint32 *row = canvas->pixels + y * canvas->stride;
      const guint32 colour = row[0];

#pragma omp simd
      for (int x = 0; x < width; x++)
        row[x] = colour;
    }
}

cairo_surface_t *
sol_landscape_render (SolLandscape *landscape, const SolScenario *scenario, const SolView *view)
{
  int scale = MAX (view->scale, 1);
  cairo_rectangle_int_t area = { 0, 0, MAX (view->width, 1) * scale,
                                 MAX (view->height, 1) * scale };
  cairo_surface_t *frame =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  g_auto (SolCanvas) canvas = sol_canvas_for_image (frame, area, landscape->sprites);
  Hour hour = hour_of (view->time);
  SolScene scene;
  Stage stage = { &canvas, view, &scene, &landscape->tones[hour], hour, scale };

  sol_scene_build (&scene, scenario, view);
  spread_backdrop (&canvas, hour, scene.horizon * scale);
  paint_heavens (&stage);
  paint_scene (&stage);
  return frame;
}

void
sol_landscape_draw_vectors (cairo_t *cr, const SolScenario *scenario, const SolView *view)
{
  g_auto (SolCanvas) canvas =
      sol_canvas_for_paths (cr, (cairo_rectangle_int_t){ 0, 0, view->width, view->height }, NULL);
  SolScene scene;
  Tones tones;
  Stage stage = { &canvas, view, &scene, &tones, hour_of (view->time), 1 };

  mix_tones (&tones, &lights[stage.hour]);
  sol_scene_build (&scene, scenario, view);
  paint_backdrop (cr, stage.hour, view->width, scene.horizon, view->height);
  paint_heavens (&stage);
  paint_scene (&stage);
}

char *
sol_landscape_caption (const SolScenario *scenario, SolCell from, SolDirection facing)
{
  const char *direction = _ (sol_directions[facing & 7].label);
  SolCellSet armies;
  SolCell to;

  sol_scenario_find_armies (scenario, &armies);
  if (!sol_looks_to (scenario, &armies, from, facing, &to))
    /* Translators: %s is a direction, such as "northeast". */
    return g_strdup_printf (_ ("Looking %s."), direction);
  /* Translators: a direction, and a place such as "the Downs of Shadows". */
  return g_strdup_printf (_ ("Looking %s to %s."), direction, sol_place_name (scenario, to).text);
}
