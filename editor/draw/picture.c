/* Writes PNG, SVG and PDF. Cairo's own PNG writer would take seconds over a poster, so the rows are
 * drawn and filtered on all cores and packed by libdeflate. */
#include "editor/draw/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <libdeflate.h>
#include <string.h>

enum
{
  MAX_THREADS = 4,
  FILTER_SUB = 1,
  COLOUR_RGB = 2,
};

typedef struct
{
  const SolPicture *picture;
  guint8 *rows; /* as PNG packs them: a filter byte, then three bytes to a pixel */
  gsize row_size;
  int next_top;
} Raster;

bool
sol_picture_format_for (const char *path, SolPictureFormat *format)
{
  static const char *const extensions[SOL_N_PICTURE_FORMATS] = { ".png", ".svg", ".pdf" };
  const char *extension = strrchr (path, '.');

  for (SolPictureFormat i = 0; i < SOL_N_PICTURE_FORMATS && extension != NULL; i++)
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0)
      {
        *format = i;
        return true;
      }
  return false;
}

/* Each byte less the one to its left. A pixel is stored as four bytes, of which the next pixel
 * overwrites the last. */
static void
filter_row (const guint32 *pixels, int width, guint8 *row)
{
  const guint32 tops = 0x80808080;
  guint32 left = 0;

  *row++ = FILTER_SUB;
  for (int x = 0; x < width; x++, row += 3)
    {
      guint32 pixel = pixels[x];
      guint32 difference = ((pixel | tops) - (left & ~tops)) ^ ((pixel ^ ~left) & tops);
      guint32 bytes = GUINT32_TO_BE (difference << 8);

      if (G_LIKELY (x + 1 < width))
        memcpy (row, &bytes, 4);
      else
        memcpy (row, &bytes, 3);
      left = pixel;
    }
}

static gpointer
draw_bands (gpointer data)
{
  Raster *raster = data;
  const SolPicture *picture = raster->picture;
  gpointer state = picture->new_state != NULL ? picture->new_state () : NULL;
  cairo_surface_t *band =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture->width, picture->band);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (band);

  for (int top; (top = g_atomic_int_add (&raster->next_top, picture->band)) < picture->height;)
    {
      cairo_t *cr = cairo_create (band);

      picture->draw (cr, top, picture->band, state, picture->data);
      cairo_destroy (cr);
      cairo_surface_flush (band);
      for (int y = 0; y < MIN (picture->band, picture->height - top); y++)
        filter_row (pixels + (gssize) y * picture->width, picture->width,
                    raster->rows + (gsize) (top + y) * raster->row_size);
    }
  cairo_surface_destroy (band);
  if (state != NULL)
    picture->free_state (state);
  return NULL;
}

static void
append_word (GByteArray *file, guint32 word)
{
  word = GUINT32_TO_BE (word);
  g_byte_array_append (file, (const guint8 *) &word, sizeof word);
}

static void
append_chunk (GByteArray *file, const char *type, const void *data, gsize size)
{
  append_word (file, (guint32) size);
  g_byte_array_append (file, (const guint8 *) type, 4);
  g_byte_array_append (file, data, (guint) size);
  append_word (file, libdeflate_crc32 (0, file->data + file->len - size - 4, size + 4));
}

static void
append_rows (GByteArray *file, const guint8 *rows, gsize size)
{
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor (1);
  gsize room = libdeflate_zlib_compress_bound (compressor, size);
  g_autofree guint8 *packed = g_malloc (room);

  append_chunk (file, "IDAT", packed,
                libdeflate_zlib_compress (compressor, rows, size, packed, room));
  libdeflate_free_compressor (compressor);
}

static void
write_png (const SolPicture *picture, GByteArray *file)
{
  Raster raster = { .picture = picture, .row_size = 1 + 3 * (gsize) picture->width };
  gsize size = raster.row_size * (gsize) picture->height;
  g_autofree guint8 *rows = raster.rows = g_malloc (size);
  int n_threads = MIN ((int) g_get_num_processors (), picture->height / picture->band);
  GThread *threads[MAX_THREADS] = { 0 };
  g_autoptr (GByteArray) header = g_byte_array_new ();

  for (int i = 1; i < MIN (n_threads, MAX_THREADS); i++)
    threads[i] = g_thread_new ("picture", draw_bands, &raster);
  draw_bands (&raster);
  for (int i = 1; i < MAX_THREADS && threads[i] != NULL; i++)
    g_thread_join (threads[i]);

  append_word (header, (guint32) picture->width);
  append_word (header, (guint32) picture->height);
  g_byte_array_append (header, (const guint8[]){ 8, COLOUR_RGB, 0, 0, 0 }, 5);
  g_byte_array_append (file, (const guint8 *) "\x89PNG\r\n\x1a\n", 8);
  append_chunk (file, "IHDR", header->data, header->len);
  append_rows (file, rows, size);
  append_chunk (file, "IEND", "", 0);
}

static cairo_status_t
append_bytes (void *file, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
write_vectors (const SolPicture *picture, bool pdf, GByteArray *file)
{
  gpointer state = picture->new_state != NULL ? picture->new_state () : NULL;
  cairo_surface_t *surface =
      (pdf ? cairo_pdf_surface_create_for_stream : cairo_svg_surface_create_for_stream) (
          append_bytes, file, picture->width, picture->height);
  cairo_t *cr = cairo_create (surface);

  if (!pdf)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  picture->draw (cr, 0, picture->height, state, picture->data);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  if (state != NULL)
    picture->free_state (state);
}

GBytes *
sol_picture_encode (const SolPicture *picture, SolPictureFormat format)
{
  GByteArray *file = g_byte_array_new ();

  if (format == SOL_PICTURE_PNG)
    write_png (picture, file);
  else
    write_vectors (picture, format == SOL_PICTURE_PDF, file);
  return g_byte_array_free_to_bytes (file);
}
