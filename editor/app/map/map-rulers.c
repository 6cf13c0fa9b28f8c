/* The map view's rulers: the game's x along the top and its y down the side. */
#include <math.h>

#include "editor/app/map/map-view-private.h"

#define NUMBER_SPACING 22.0 /* the least, in pixels */
#define TICK_LENGTH 3.0F

typedef struct
{
  gboolean across;
  double origin; /* of cell `first` */
  int length;
  int first, last;
  int marked; /* the pointer's coordinate, or -1 */
} Ruler;

void
sol_map_view_forget_numbers (SolMapView *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->numbers); i++)
    g_clear_object (&self->numbers[i]);
}

static PangoLayout *
number_layout (SolMapView *self, int number)
{
  if (self->numbers[number] == NULL)
    {
      g_autofree char *markup = g_strdup_printf ("<span size='72%%'>%d</span>", number);

      self->numbers[number] = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
      pango_layout_set_markup (self->numbers[number], markup, -1);
    }
  return self->numbers[number];
}

/* A rectangle given along the ruler, and by how deep it reaches out from the map's edge. */
static graphene_rect_t
ruler_rect (const Ruler *ruler, double along, double length, float depth)
{
  return ruler->across ? GRAPHENE_RECT_INIT ((float) along, -depth, (float) length, depth)
                       : GRAPHENE_RECT_INIT (-depth, (float) along, depth, (float) length);
}

static void
append_band (GtkSnapshot *snapshot, GdkRGBA colour, float alpha, graphene_rect_t rect)
{
  colour.alpha *= alpha;
  gtk_snapshot_append_color (snapshot, &colour, &rect);
}

static void
append_number (SolMapView *self, GtkSnapshot *snapshot, const Ruler *ruler, int number,
               GdkRGBA colour)
{
  const double middle = ruler->origin + (number - ruler->first + 0.5) * self->viewport.cell;
  const double beside = -(SOL_RULER_SIZE + TICK_LENGTH) / 2;
  PangoLayout *layout;
  int width, height;

  if (middle < -NUMBER_SPACING || middle > ruler->length + NUMBER_SPACING)
    return;
  layout = number_layout (self, number);
  pango_layout_get_pixel_size (layout, &width, &height);
  append_band (snapshot, colour, 0.6F, ruler_rect (ruler, floor (middle), 1, TICK_LENGTH));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT ((float) round ((ruler->across ? middle : beside) - width / 2.0),
                            (float) round ((ruler->across ? beside : middle) - height / 2.0)));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

static int
number_step (double cell)
{
  static const int steps[] = { 1, 2, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] * cell >= NUMBER_SPACING)
      return steps[i];
  return 10;
}

static void
append_ruler (SolMapView *self, GtkSnapshot *snapshot, const Ruler *ruler, GdkRGBA ink)
{
  const double cell = self->viewport.cell;
  const graphene_rect_t bounds = ruler_rect (ruler, 0, ruler->length, SOL_RULER_SIZE);
  const GdkRGBA faint = { ink.red, ink.green, ink.blue, ink.alpha * 0.7F };
  const int step = number_step (cell);

  gtk_snapshot_push_clip (snapshot, &bounds);
  append_band (snapshot, ink, 0.15F, ruler_rect (ruler, 0, ruler->length, 1));
  for (int number = ruler->first; number <= ruler->last; number++)
    if (number % step == 0
        && (ruler->marked < 0 || abs (number - ruler->marked) * cell >= NUMBER_SPACING * 0.8))
      append_number (self, snapshot, ruler, number, faint);
  if (ruler->marked >= 0)
    {
      const double middle = ruler->origin + (ruler->marked - ruler->first + 0.5) * cell;
      const double length = MAX (cell, NUMBER_SPACING * 0.8);

      append_band (snapshot, ink, 0.18F,
                   ruler_rect (ruler, round (middle - length / 2), round (length), SOL_RULER_SIZE));
      append_number (self, snapshot, ruler, ruler->marked, ink);
    }
  gtk_snapshot_pop (snapshot);
}

void
sol_map_view_snapshot_rulers (SolMapView *self, GtkSnapshot *snapshot)
{
  const SolViewport *view = &self->viewport;
  const gboolean marks = self->pointer.on_map && (self->mouse_inside || self->keyboard_leads);
  const SolCell at = self->pointer.cell;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  append_ruler (self, snapshot,
                &(Ruler){ TRUE, view->x, view->width, 0, SOL_WIDTH - 1, marks ? at.x : -1 }, ink);
  append_ruler (self, snapshot,
                &(Ruler){ FALSE, view->y, view->height, 1, SOL_HEIGHT, marks ? at.y : -1 }, ink);
}
