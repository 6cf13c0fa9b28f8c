/* Finds compiled icons and draws them. */
#include "editor/draw/icon.h"

#include <string.h>

/* In device pixels: finer detail is left out, and thinner outlines are thickened. */
#define FINEST_DETAIL 0.22
#define THINNEST_OUTLINE 0.6

const SolTone sol_plain_tone = {
  .light = { 1, 1, 1, 1 },
  .ink = SOL_PAINT (SOL_INK, 1),
  .line = 1,
};

static int
compare_name (const void *name, const void *icon)
{
  return strcmp (name, ((const SolIcon *) icon)->name);
}

const SolIcon *
sol_icon_find (const char *format, ...)
{
  char name[sizeof sol_icons[0].name];
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (name, sizeof name, format, arguments);
  va_end (arguments);
  return bsearch (name, sol_icons, sol_n_icons, sizeof (SolIcon), compare_name);
}

const SolIcon *
sol_icon_terrain (SolTerrain terrain)
{
  return sol_icon_find ("terrain/%s", sol_terrains[MIN (terrain, SOL_TERRAIN_PLAINS)].id);
}

const SolIcon *
sol_icon_object (SolObject object)
{
  return sol_icon_find ("object/%s", sol_objects[object < SOL_N_OBJECTS ? object : 0].id);
}

const SolIcon *
sol_icon_race (SolRace race, bool mounted)
{
  if (race == SOL_RACE_DOOMDARK)
    return sol_icon_army (race, mounted ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS);
  if (race >= SOL_N_RACES)
    race = SOL_RACE_FREE;
  return sol_icon_find ("race/%s%s", sol_races[race].id,
                        mounted && race < SOL_RACE_SKULKRIN ? "-mounted" : "");
}

/* The races that have no armies of their own march under the banner of the Free. */
static const char *
side_of (SolRace race)
{
  return sol_races[race < SOL_N_GARRISON_RACES ? race : SOL_RACE_FREE].id;
}

const SolIcon *
sol_icon_army (SolRace race, SolArm arm)
{
  return sol_icon_find ("army/%s-%s", side_of (race),
                        arm == SOL_ARM_RIDERS ? "riders" : "warriors");
}

const SolIcon *
sol_icon_banner (SolRace race)
{
  return sol_icon_find ("army/%s-banner", side_of (race));
}

const SolIcon *
sol_icon_shield (guint lord)
{
  return sol_icon_find ("shield/%02u", lord % SOL_N_LORDS);
}

const SolIcon *
sol_icon_mark (SolMark mark)
{
  static const char *const names[SOL_N_MARKS] = {
    [SOL_MARK_WAYPOINT] = "waypoint",
    [SOL_MARK_TOWER_OF_FEAR] = "tower-of-fear",
    [SOL_MARK_CROWN_LAKE] = "crown-lake",
    [SOL_MARK_RELIC] = "relic",
    [SOL_MARK_MIST] = "mist",
    [SOL_MARK_SEPARATOR] = "separator",
    [SOL_MARK_DEAD] = "dead",
    [SOL_MARK_COMPASS] = "compass",
  };

  return sol_icon_find ("mark/%s", names[mark % SOL_N_MARKS]);
}

const SolIcon *
sol_icon_regiment (bool riders)
{
  return sol_icon_find ("map/regiment-%s", riders ? "riders" : "warriors");
}

static void
trace (cairo_t *cr, const SolIconShape *shape)
{
  const gint16 *n = &sol_icon_numbers[shape->first_number];

  cairo_new_path (cr);
  for (const char *step = &sol_icon_steps[shape->first_step]; *step != '.'; step++)
    if (*step == 'Z')
      cairo_close_path (cr);
    else if (*step == 'C')
      {
        cairo_curve_to (cr, n[0] * 0.01, n[1] * 0.01, n[2] * 0.01, n[3] * 0.01, n[4] * 0.01,
                        n[5] * 0.01);
        n += 6;
      }
    else
      {
        (*step == 'M' ? cairo_move_to : cairo_line_to) (cr, n[0] * 0.01, n[1] * 0.01);
        n += 2;
      }
}

static SolColour
lit (guint32 argb, const SolTone *tone)
{
  guint32 rgb = argb & 0xFFFFFF;
  SolColour colour = SOL_RGB (rgb);

  if (rgb == SOL_INK)
    colour = tone->ink;
  else if (rgb != SOL_LAMPLIGHT)
    colour = (SolColour){ colour.red * tone->light.red, colour.green * tone->light.green,
                          colour.blue * tone->light.blue, 1 };
  colour = sol_colour_mix (colour, tone->haze, tone->haze.alpha);
  colour.alpha = (argb >> 24) / 255.0;
  return colour;
}

static inline bool
is_outline (const SolIconShape *shape)
{
  return shape->stroke != 0 && shape->width >= 1;
}

/* In the icon's units, as is `pixel`, the size of a device pixel. 0 if the line is left out. */
static double
line_width (const SolIconShape *shape, const SolTone *tone, double pixel)
{
  double width = shape->stroke != 0 ? shape->width * tone->line : 0;

  if (is_outline (shape))
    return MAX (width, THINNEST_OUTLINE * pixel);
  return width >= FINEST_DETAIL * pixel ? width : 0;
}

static double
halo_width (const SolTone *tone, double pixel)
{
  return tone->halo.alpha > 0 ? 1.7 * pixel + 2.5 : 0;
}

double
sol_icon_rim (const SolIcon *icon, const SolTone *tone, double size)
{
  double pixel = SOL_ICON_SIDE / size, widest = 0;

  for (guint i = 0; i < icon->n_shapes; i++)
    widest = MAX (widest, line_width (&sol_icon_shapes[icon->first_shape + i], tone, pixel));
  return (widest + halo_width (tone, pixel)) / pixel / 2;
}

static void
paint_halo (const SolCanvas *canvas, const SolIconShape *shape, const SolTone *tone, double pixel)
{
  if (!is_outline (shape))
    return;
  trace (canvas->cr, shape);
  sol_raster_paint (
      canvas, &(SolBrush){ .stroke = tone->halo,
                           .width = line_width (shape, tone, pixel) + halo_width (tone, pixel) });
}

static void
paint_shape (const SolCanvas *canvas, const SolIconShape *shape, const SolTone *tone, double pixel)
{
  double width = line_width (shape, tone, pixel);

  if (shape->fill == 0 && width == 0)
    return;
  trace (canvas->cr, shape);
  sol_raster_paint (canvas,
                    &(SolBrush){ lit (shape->fill, tone), lit (width > 0 ? shape->stroke : 0, tone),
                                 .width = width });
}

void
sol_icon_paint (const SolCanvas *canvas, const SolIcon *icon, const SolTone *tone, double x,
                double y, double size)
{
  const SolIconShape *shapes = &sol_icon_shapes[icon->first_shape];
  cairo_t *cr = canvas->cr;
  bool faded = tone->light.alpha < 1;

  if (!(size > 0))
    return;
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / SOL_ICON_SIDE, size / SOL_ICON_SIDE);
  cairo_set_dash (cr, NULL, 0, 0);
  if (faded && canvas->pixels == NULL)
    cairo_push_group (cr);
  for (guint i = 0; i < icon->n_shapes && tone->halo.alpha > 0; i++)
    paint_halo (canvas, &shapes[i], tone, SOL_ICON_SIDE / size);
  for (guint i = 0; i < icon->n_shapes; i++)
    paint_shape (canvas, &shapes[i], tone, SOL_ICON_SIDE / size);
  if (faded && canvas->pixels == NULL)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, tone->light.alpha);
    }
  else if (faded)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
      sol_set_colour (cr, tone->light);
      cairo_paint (cr);
    }
  cairo_restore (cr);
}

void
sol_icon_draw (cairo_t *cr, const SolIcon *icon, const SolTone *tone, double x, double y,
               double size)
{
  sol_icon_paint (&(SolCanvas){ .cr = cr }, icon, tone, x, y, size);
}

bool
sol_icon_covers (const SolIcon *icon, double x, double y)
{
  if (x < icon->left || x > icon->right || y < icon->top || y > icon->bottom)
    return false;

  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (nowhere);
  bool covered = false;

  for (guint i = 0; i < icon->n_shapes && !covered; i++)
    {
      const SolIconShape *shape = &sol_icon_shapes[icon->first_shape + i];

      trace (cr, shape);
      covered = shape->fill != 0 && cairo_in_fill (cr, x, y);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return covered;
}
