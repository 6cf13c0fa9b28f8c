/* Small pictures of what can be painted. */
#include "editor/app/land/swatch.h"

#include "editor/draw/art.h"

static void
draw_domain (cairo_t *cr, guint8 domain, double size)
{
  cairo_arc (cr, size / 2, size / 2, size * 0.42, 0, 2 * G_PI);
  sol_set_colour (cr, sol_art_domain_colour (domain));
  cairo_fill (cr);
}

void
sol_swatch_draw (cairo_t *cr, SolLayer layer, guint8 value, double size)
{
  const double inset = size / 16, inner = size - 2 * inset;

  sol_art_paper (cr, 0, 0, size);
  if (layer == SOL_LAYER_TERRAIN)
    sol_art_terrain (cr, value, inset, inset, inner);
  else if (layer == SOL_LAYER_DOMAIN)
    draw_domain (cr, value, size);
  else if (layer == SOL_LAYER_OBJECT || value == 0)
    sol_art_object (cr, value, inset, inset, inner);
  else
    sol_art_mark (cr, layer == SOL_LAYER_MIST ? SOL_MARK_MIST : SOL_MARK_SEPARATOR, inset, inset,
                  inner);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const guint code = GPOINTER_TO_UINT (data);

  sol_swatch_draw (cr, code / SOL_MAX_LAYER_VALUES, code % SOL_MAX_LAYER_VALUES, width);
}

GtkWidget *
sol_swatch_new (SolLayer layer, guint8 value, int size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                  size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch,
                                  GUINT_TO_POINTER (layer * SOL_MAX_LAYER_VALUES + value), NULL);
  return area;
}

static guint32
terrain_pixel (guint8 terrain)
{
  switch (terrain)
    {
    case SOL_UNTOUCHED:
      return 0;
    case SOL_TERRAIN_PLAINS:
      return 0xfff1ebd9;
    case SOL_TERRAIN_DOWNS:
      return 0xffcfc994;
    case SOL_TERRAIN_FOREST:
      return 0xff5c8f62;
    case SOL_TERRAIN_MOUNTAINS:
      return 0xff857f8c;
    case SOL_TERRAIN_WASTES:
      return 0xffcbe0ee;
    case SOL_TERRAIN_LAKE:
      return 0xff4d8fcb;
    case SOL_TERRAIN_KEEP:
    case SOL_TERRAIN_CITADEL:
      return 0xff8c1d24;
    default:
      return 0xffb08a5c;
    }
}

GdkTexture *
sol_thumbnail_new (const guint8 *terrain, int width, int height, int stride, int zoom)
{
  const gsize row_size = (gsize) (width * zoom) * sizeof (guint32);
  const gsize size = row_size * (gsize) (height * zoom);
  guint32 *pixel = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixel, size);

  for (int y = 0; y < height * zoom; y++)
    for (int x = 0; x < width; x++)
      {
        const guint32 colour = terrain_pixel (terrain[y / zoom * stride + x]);

        for (int i = 0; i < zoom; i++)
          *pixel++ = colour;
      }
  return gdk_memory_texture_new (width * zoom, height * zoom, GDK_MEMORY_DEFAULT, bytes, row_size);
}
