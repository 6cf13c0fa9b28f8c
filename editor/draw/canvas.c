/* Stamps icons and labels from a cache of sprites. */
#include "editor/draw/canvas.h"

#include <math.h>
#include <string.h>

enum
{
  SPECK_SIZE = 6,     /* a smaller icon is placed to a fraction of a pixel... */
  SPECK_PHASES = 3,   /* ...this fine */
  SMALL_SPRITE = 400, /* pixels: below this, a call to cairo costs more than the copy itself */
  RECORDED = -1,      /* the phase of a sprite that holds paths */
  MAX_LAYOUTS = 2048,
  HALO_COPIES = 12,
};

/* Compared as bytes, so it has no padding. */
typedef struct
{
  gconstpointer subject; /* a SolIcon or a PangoLayout */
  guint64 look;          /* the tone's address, or the pen's two colours */
  gint32 sixteenths;     /* of the size */
  gint32 phase;
} Key;

typedef struct
{
  Key key;
  cairo_surface_t *image;
  guint32 *pixels;
  int left, top, width, height; /* from the point at which it is stamped */
} Sprite;

struct SolSprites
{
  GHashTable *drawn;                /* of Sprite */
  GHashTable *layouts[SOL_N_FACES]; /* text to PangoLayout */
  gsize bytes, byte_limit;
};

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;

  return (guint) (GPOINTER_TO_SIZE (key->subject) * 31 + key->look)
         + (guint) (key->sixteenths * 977 + key->phase);
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static void
free_sprite (gpointer data)
{
  Sprite *sprite = data;

  /* Cairo 1.16 keeps a reference to each recording that an SVG used; this frees its paths. */
  cairo_surface_finish (sprite->image);
  cairo_surface_destroy (sprite->image);
  g_free (sprite);
}

SolSprites *
sol_sprites_new (gsize byte_limit)
{
  SolSprites *sprites = g_new0 (SolSprites, 1);

  sprites->byte_limit = byte_limit;
  sprites->drawn = g_hash_table_new_full (hash_key, keys_equal, free_sprite, NULL);
  for (int face = 0; face < SOL_N_FACES; face++)
    sprites->layouts[face] =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return sprites;
}

void
sol_sprites_free (SolSprites *sprites)
{
  g_hash_table_unref (sprites->drawn);
  for (int face = 0; face < SOL_N_FACES; face++)
    g_hash_table_unref (sprites->layouts[face]);
  g_free (sprites);
}

static void
forget_sprites (SolSprites *sprites)
{
  g_hash_table_remove_all (sprites->drawn);
  sprites->bytes = 0;
}

static PangoLayout *
get_layout (SolSprites *sprites, const char *text, SolFace face)
{
  GHashTable *layouts = sprites->layouts[face];
  PangoLayout *layout = g_hash_table_lookup (layouts, text);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (layouts) >= MAX_LAYOUTS)
    {
      forget_sprites (sprites); /* which know their layouts by address */
      g_hash_table_remove_all (layouts);
    }
  layout = sol_lettering_new (text, face);
  g_hash_table_insert (layouts, g_strdup (text), layout);
  return layout;
}

SolPoint
sol_sprites_measure (SolSprites *sprites, const char *text, const SolPen *pen)
{
  return sol_lettering_measure (get_layout (sprites, text, pen->face), pen->size);
}

/* A blank sprite that reaches from one corner to the other. */
static Sprite *
add_sprite (SolSprites *sprites, const Key *key, SolPoint from, SolPoint to)
{
  Sprite *sprite = g_new0 (Sprite, 1);

  if (sprites->bytes > sprites->byte_limit)
    forget_sprites (sprites);
  sprite->key = *key;
  sprite->left = (int) floor (from.x);
  sprite->top = (int) floor (from.y);
  sprite->width = (int) ceil (to.x) - sprite->left;
  sprite->height = (int) ceil (to.y) - sprite->top;
  if (key->phase == RECORDED)
    sprite->image = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, sprite->width, sprite->height });
  else
    {
      sprite->image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sprite->width, sprite->height);
      sprite->pixels = (guint32 *) cairo_image_surface_get_data (sprite->image);
    }
  sprites->bytes += (gsize) (sprite->width * sprite->height) * sizeof (guint32) + 512;
  g_hash_table_add (sprites->drawn, sprite);
  return sprite;
}

static Sprite *
draw_icon_sprite (SolSprites *sprites, const Key *key, const SolTone *tone)
{
  const SolIcon *icon = key->subject;
  double size = key->sixteenths / 16.0, unit = size / SOL_ICON_SIDE;
  double rim = sol_icon_rim (icon, tone, size) + 0.1;
  div_t phase = div (MAX (key->phase, 0), SPECK_PHASES);
  double x = (double) phase.rem / SPECK_PHASES - size / 2;
  double y = (double) phase.quot / SPECK_PHASES - size / 2;
  Sprite *sprite = add_sprite (
      sprites, key, (SolPoint){ x + icon->left * unit - rim, y + icon->top * unit - rim },
      (SolPoint){ x + icon->right * unit + rim, y + icon->bottom * unit + rim });
  SolCanvas canvas = { .cr = cairo_create (sprite->image),
                       .area = { 0, 0, sprite->width, sprite->height },
                       .pixels = sprite->pixels,
                       .stride = sprite->width };

  if (sprite->pixels != NULL)
    cairo_surface_mark_dirty (sprite->image);
  cairo_set_tolerance (canvas.cr, 0.2);
  sol_icon_paint (&canvas, icon, tone, x - sprite->left, y - sprite->top, size);
  cairo_destroy (canvas.cr);
  return sprite;
}

static const Sprite *
get_icon_sprite (SolSprites *sprites, const Key *key, const SolTone *tone)
{
  const Sprite *sprite = g_hash_table_lookup (sprites->drawn, key);

  return sprite != NULL ? sprite : draw_icon_sprite (sprites, key, tone);
}

/* The letters are copied round in a ring, which is many times quicker than stroking their paths. */
static void
draw_halo (cairo_t *cr, cairo_surface_t *letters, const SolPen *pen)
{
  SolColour halo = pen->halo;
  double radius = sol_pen_halo_radius (pen);

  halo.alpha *= 0.8;
  sol_set_colour (cr, halo);
  for (int i = 0; i < HALO_COPIES; i++)
    {
      double angle = 2 * G_PI * i / HALO_COPIES, reach = i % 3 == 0 ? radius * 0.55 : radius;

      cairo_mask_surface (cr, letters, round (reach * cos (angle)), round (reach * sin (angle)));
    }
}

static Sprite *
draw_label_sprite (SolSprites *sprites, const Key *key, PangoLayout *layout, const SolPen *pen)
{
  SolPoint extent = sol_lettering_measure (layout, pen->size);
  double rim = sol_pen_halo_radius (pen);
  SolPoint half = { extent.x / 2 + rim + pen->size / 6, extent.y / 2 + rim };
  Sprite *sprite = add_sprite (sprites, key, (SolPoint){ -half.x, -half.y }, half);
  cairo_surface_t *letters =
      cairo_image_surface_create (CAIRO_FORMAT_A8, sprite->width, sprite->height);
  cairo_t *cr = cairo_create (letters);

  sol_lettering_draw (cr, layout, &(SolPen){ .size = pen->size, .colour.alpha = 1 },
                      -extent.x / 2 - sprite->left, -extent.y / 2 - sprite->top);
  cairo_destroy (cr);

  cr = cairo_create (sprite->image);
  if (pen->halo.alpha > 0)
    draw_halo (cr, letters, pen);
  sol_set_colour (cr, pen->colour);
  /* Twice, or a serif's hairlines would be too faint. */
  cairo_mask_surface (cr, letters, 0, 0);
  cairo_mask_surface (cr, letters, 0, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (letters);
  return sprite;
}

static void
stamp (SolCanvas *canvas, const Sprite *sprite, int x, int y)
{
  const cairo_rectangle_int_t *area = &canvas->area;
  int left = x + sprite->left, top = y + sprite->top;
  int x0 = MAX (left, area->x), x1 = MIN (left + sprite->width, area->x + area->width);
  int y0 = MAX (top, area->y), y1 = MIN (top + sprite->height, area->y + area->height);

  if (x0 >= x1 || y0 >= y1)
    return;
  if ((x1 - x0) * (y1 - y0) > SMALL_SPRITE)
    {
      cairo_set_source_surface (canvas->cr, sprite->image, left, top);
      cairo_paint (canvas->cr);
      return;
    }
  for (int row = y0; row < y1; row++)
    {
      const guint32 *restrict from = sprite->pixels + (row - top) * sprite->width + (x0 - left);
      guint32 *restrict to = canvas->pixels + (gssize) row * canvas->stride + x0;

#pragma omp simd
      for (int i = 0; i < x1 - x0; i++)
        to[i] = sol_pixel_over (from[i], to[i]);
    }
}

/* Rounds down the same way wherever the map is panned to, despite the error in a double. */
static inline int
whole (double value)
{
  return (int) (value + 1048576.0001) - 1048576;
}

static inline int
phase_of (double fraction)
{
  return CLAMP (whole (fraction * SPECK_PHASES), 0, SPECK_PHASES - 1);
}

/* A recording that is used many times is written to an SVG only once. A PDF is compressed anyway,
 * and would take four times as long. */
static void
place_paths (SolCanvas *canvas, Key key, const SolTone *tone, SolPoint centre)
{
  double size = key.sixteenths / 16.0;

  if (canvas->sprites == NULL
      || cairo_surface_get_type (cairo_get_target (canvas->cr)) != CAIRO_SURFACE_TYPE_SVG)
    {
      sol_icon_draw (canvas->cr, key.subject, tone, centre.x - size / 2, centre.y - size / 2, size);
      return;
    }
  key.phase = RECORDED;

  const Sprite *sprite = get_icon_sprite (canvas->sprites, &key, tone);

  cairo_set_source_surface (canvas->cr, sprite->image, centre.x + sprite->left,
                            centre.y + sprite->top);
  cairo_paint (canvas->cr);
}

void
sol_canvas_icon (SolCanvas *canvas, const SolIcon *icon, const SolTone *tone, SolPoint centre,
                 double size)
{
  if (!sol_canvas_shows (canvas, centre, size * 0.6 + 2))
    return;

  Key key = { icon, GPOINTER_TO_SIZE (tone), (gint32) (size * 16), 0 };
  int x = whole (centre.x + 0.5), y = whole (centre.y + 0.5);

  if (canvas->pixels == NULL)
    {
      place_paths (canvas, key, tone, centre);
      return;
    }

  if (size < SPECK_SIZE)
    {
      x = whole (centre.x);
      y = whole (centre.y);
      key.phase = phase_of (centre.x - x) + phase_of (centre.y - y) * SPECK_PHASES;
    }

  stamp (canvas, get_icon_sprite (canvas->sprites, &key, tone), x, y);
}

void
sol_canvas_label (SolCanvas *canvas, const char *text, const SolPen *pen, SolPoint centre)
{
  PangoLayout *layout = get_layout (canvas->sprites, text, pen->face);
  SolPoint extent = sol_lettering_measure (layout, pen->size);

  if (!sol_canvas_shows (canvas, centre, extent.x / 2 + pen->size))
    return;
  if (canvas->pixels == NULL)
    {
      sol_lettering_draw (canvas->cr, layout, pen, centre.x - extent.x / 2,
                          centre.y - extent.y / 2);
      return;
    }

  Key key = { layout, (guint64) sol_pixel_of (pen->colour) << 32 | sol_pixel_of (pen->halo),
              (gint32) (pen->size * 16), 0 };
  const Sprite *sprite = g_hash_table_lookup (canvas->sprites->drawn, &key);

  if (sprite == NULL)
    sprite = draw_label_sprite (canvas->sprites, &key, layout, pen);
  stamp (canvas, sprite, whole (centre.x + 0.5), whole (centre.y + 0.5));
}

SolCanvas
sol_canvas_for_paths (cairo_t *cr, cairo_rectangle_int_t area, SolSprites *sprites)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  return (SolCanvas){ .cr = cairo_reference (cr), .sprites = sprites, .area = area };
}

SolCanvas
sol_canvas_for_image (cairo_surface_t *image, cairo_rectangle_int_t area, SolSprites *sprites)
{
  /* Cairo must copy what it has lent out of the image, and stop taking a new one for blank. */
  cairo_surface_flush (image);
  cairo_surface_mark_dirty (image);

  cairo_t *cr = cairo_create (image);
  SolCanvas canvas = sol_canvas_for_paths (cr, area, sprites);

  cairo_destroy (cr);
  canvas.pixels = (guint32 *) cairo_image_surface_get_data (image);
  canvas.stride = cairo_image_surface_get_stride (image) / (int) sizeof (guint32);
  return canvas;
}

void
sol_canvas_finish (SolCanvas *canvas)
{
  if (canvas->pixels != NULL)
    cairo_surface_mark_dirty (cairo_get_target (canvas->cr));
  cairo_restore (canvas->cr);
  cairo_destroy (canvas->cr);
}

double
sol_size_step (double size, int steps_to_double)
{
  return exp2 (round (log2 (size) * steps_to_double) / steps_to_double);
}
