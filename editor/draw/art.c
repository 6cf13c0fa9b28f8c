/* Single pictures, and the colours of domains and races. */
#include "editor/draw/art.h"

#include "editor/draw/icon.h"

#include <math.h>

void
sol_art_terrain (cairo_t *cr, SolTerrain terrain, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_terrain (terrain), &sol_plain_tone, x, y, size);
}

void
sol_art_object (cairo_t *cr, SolObject object, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_object (object), &sol_plain_tone, x, y, size);
}

void
sol_art_army (cairo_t *cr, SolRace race, SolArm arm, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_army (race, arm), &sol_plain_tone, x, y, size);
}

void
sol_art_banner (cairo_t *cr, SolRace race, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_banner (race), &sol_plain_tone, x, y, size);
}

void
sol_art_shield (cairo_t *cr, guint lord, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_shield (lord), &sol_plain_tone, x, y, size);
}

void
sol_art_mark (cairo_t *cr, SolMark mark, double x, double y, double size)
{
  sol_icon_draw (cr, sol_icon_mark (mark), &sol_plain_tone, x, y, size);
}

void
sol_art_paper (cairo_t *cr, double x, double y, double size)
{
  double radius = size / 6;

  cairo_new_path (cr);
  cairo_arc (cr, x + size - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + size - radius, y + size - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + size - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  sol_set_colour (cr, SOL_RGB (SOL_PAPER));
  cairo_fill (cr);
}

/* Hues go round by the golden angle, which keeps apart the neighbours that authors number in turn.
 */
SolColour
sol_art_domain_colour (guint domain)
{
  double hue = domain * G_PI * (3 - sqrt (5));
  double grey = 0.56 + 0.07 * (domain % 3);

  if (domain == 0)
    return SOL_RGB (0xd8d5cc);
  return (SolColour){ grey + 0.04 + 0.25 * cos (hue), grey + 0.19 * cos (hue - 2 * G_PI / 3),
                      grey - 0.04 + 0.27 * cos (hue + 2 * G_PI / 3), 1 };
}

SolColour
sol_art_race_colour (SolRace race)
{
  static const guint32 colours[SOL_N_RACES] = {
    [SOL_RACE_DOOMDARK] = 0xa3222f, [SOL_RACE_FREE] = 0x3565b0,   [SOL_RACE_FEY] = 0x3f8f55,
    [SOL_RACE_TARG] = 0xd07a22,     [SOL_RACE_WISE] = 0x7259a8,   [SOL_RACE_MORKIN] = 0x2f8f9d,
    [SOL_RACE_SKULKRIN] = 0x65743c, [SOL_RACE_DRAGON] = 0xa3741f,
  };
  guint32 colour = colours[race < SOL_N_RACES ? race : SOL_RACE_FREE];

  return SOL_RGB (colour);
}

SolColour
sol_colour_mix (SolColour a, SolColour b, double share_of_b)
{
  return (SolColour){ a.red + (b.red - a.red) * share_of_b,
                      a.green + (b.green - a.green) * share_of_b,
                      a.blue + (b.blue - a.blue) * share_of_b,
                      a.alpha + (b.alpha - a.alpha) * share_of_b };
}

void
sol_set_colour (cairo_t *cr, SolColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}
