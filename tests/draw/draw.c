/* What the tests of drawing share. */
#include "tests/draw/draw.h"

#define ROUNDING 12 /* of 255 */

SolScenario *
new_plains (void)
{
  SolScenario *scenario = g_new (SolScenario, 1);

  sol_scenario_clear (scenario);
  scenario->tower = scenario->lake = sol_cell (60, 60);
  return scenario;
}

void
add_lord (SolScenario *scenario, guint lord, SolCell at)
{
  scenario->lords[lord].unused = false;
  sol_lord_record_init (&scenario->lords[lord].record, SOL_RACE_FREE, at);
}

guint
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint8 *p = cairo_image_surface_get_data (a), *q = cairo_image_surface_get_data (b);
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  guint count = 0;

  g_assert_cmpint (size, ==,
                   cairo_image_surface_get_stride (b) * cairo_image_surface_get_height (b));
  for (int i = 0; i < size; i += 4)
    count += abs (p[i] - q[i]) > ROUNDING || abs (p[i + 1] - q[i + 1]) > ROUNDING
             || abs (p[i + 2] - q[i + 2]) > ROUNDING;
  return count;
}

guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);
  return ((const guint32 *) cairo_image_surface_get_data (
      image))[y * cairo_image_surface_get_width (image) + x];
}
