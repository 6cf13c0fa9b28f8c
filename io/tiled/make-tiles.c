/* Run by the build: draws the Tiled tileset and prints it as the C source of tiles.h.
 * Tiled cannot be relied on to read SVG, so the tiles are PNG. Usage: make-tiles ICONS */
#include "io/tiled/layout.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <stdio.h>

enum
{
  SIZE = SOL_TMX_TILE_PIXELS,
};

static cairo_t *
begin_tile (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static cairo_status_t
append_bytes (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
end_tile (cairo_t *cr, SolLayer layer, guint8 value, const char *name)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();

  if (cairo_surface_write_to_png_stream (cairo_get_target (cr), append_bytes, png)
      != CAIRO_STATUS_SUCCESS)
    g_error ("cannot encode the tile %s", name);

  g_autofree char *text = g_base64_encode (png->data, png->len);

  printf ("  { %u, %u, \"%s\", \"%s\" },\n", sol_tmx_layers[layer].tileset,
          sol_tile_for_value (layer, value), name, text);
  cairo_destroy (cr);
}

static void
print_icon (const char *icons, const char *folder, const char *name, SolLayer layer, guint8 value)
{
  g_autofree char *path = g_strdup_printf ("%s/%s/%s.svg", icons, folder, name);
  g_autoptr (GError) error = NULL;
  RsvgHandle *icon = rsvg_handle_new_from_file (path, &error);
  cairo_t *cr = begin_tile ();
  /* An object keeps to a corner, so that the terrain shows from under it. */
  const double side = layer == SOL_LAYER_OBJECT ? SIZE * 0.6 : SIZE;
  const RsvgRectangle area = { SIZE - side, SIZE - side, side, side };

  if (icon == NULL || !rsvg_handle_render_document (icon, cr, &area, &error))
    g_error ("%s: %s", path, error->message);
  g_object_unref (icon);
  end_tile (cr, layer, value, name);
}

/* Hues a golden angle apart keep neighbouring numbers distinct; the number says which it is. */
static void
print_domain (guint8 domain)
{
  const double hue = domain * G_PI * (3 - sqrt (5));
  g_autofree char *number = g_strdup_printf ("%u", domain);
  cairo_t *cr = begin_tile ();

  cairo_set_source_rgba (cr, 0.6 + 0.4 * cos (hue), 0.6 + 0.4 * cos (hue - 2 * G_PI / 3),
                         0.6 + 0.4 * cos (hue + 2 * G_PI / 3), 0.6);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.2);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, SIZE / 3.0);
  cairo_move_to (cr, SIZE / 16.0, SIZE / 3.0);
  cairo_show_text (cr, number);
  end_tile (cr, SOL_LAYER_DOMAIN, domain, number);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  puts ("#include \"io/tiled/tiles.h\"\nconst SolTilePicture sol_tile_pictures[] = {");
  for (guint tile = 1; tile <= SOL_TILE_MOUNTAINS; tile++)
    {
      guint8 terrain;

      sol_value_for_tile (SOL_LAYER_TERRAIN, tile, &terrain);
      print_icon (argv[1], "terrain", sol_terrains[terrain].id, SOL_LAYER_TERRAIN, terrain);
    }
  print_icon (argv[1], "mark", "separator", SOL_LAYER_SEPARATOR, 1);
  print_icon (argv[1], "mark", "mist", SOL_LAYER_MIST, 1);
  for (guint object = 1; object < SOL_N_OBJECTS; object++)
    print_icon (argv[1], "object", sol_objects[object].id, SOL_LAYER_OBJECT, (guint8) object);
  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    print_domain ((guint8) domain);
  puts ("  { 0 },\n};");
  return EXIT_SUCCESS;
}
