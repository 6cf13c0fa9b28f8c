/* Writes PNG, SVG and PDF. Cairo's own PNG writer would take seconds over a poster, so bands of
 * rows are drawn, filtered and packed by ISA-L on all cores, each into a chunk of its own. */
#include "editor/draw/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <string.h>
#include <zlib.h>

enum
{
  MAX_THREADS = 4,
  FILTER_SUB = 1,
  COLOUR_RGB = 2,
};

typedef struct
{
  GByteArray *chunk;
  guint32 checksum; /* of its rows, which are this many bytes: */
  guint32 size;
} Band;

typedef struct
{
  const SolPicture *picture;
  Band *bands;
  int n_bands, next_band;
} Sheet;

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
  append_word (file, crc32_gzip_refl (0, file->data + file->len - size - 4, size + 4));
}

/* As PNG packs it: a filter byte, then three bytes to a pixel. */
static gsize
row_size (const SolPicture *picture)
{
  return 1 + 3 * (gsize) picture->width;
}

/* Ends on a whole byte with the stream left open, so that bands can follow one another. */
static Band
pack_rows (guint8 *rows, guint32 size)
{
  guint32 room = size + size / 64 + ISAL_DEF_MAX_HDR_SIZE;
  g_autofree guint8 *packed = g_malloc (room);
  g_autofree guint8 *tables = g_malloc (ISAL_DEF_LVL1_DEFAULT);
  g_autofree struct isal_zstream *stream = g_new0 (struct isal_zstream, 1);
  Band band = { g_byte_array_new (), isal_adler32 (1, rows, size), size };

  isal_deflate_stateless_init (stream);
  stream->level = 1;
  stream->level_buf = tables;
  stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
  stream->flush = FULL_FLUSH;
  stream->next_in = rows;
  stream->avail_in = size;
  stream->next_out = packed;
  stream->avail_out = room;
  if (isal_deflate_stateless (stream) != COMP_OK)
    g_assert_not_reached ();
  append_chunk (band.chunk, "IDAT", packed, stream->total_out);
  return band;
}

static gpointer
draw_bands (gpointer data)
{
  Sheet *sheet = data;
  const SolPicture *picture = sheet->picture;
  gpointer state = picture->new_state != NULL ? picture->new_state () : NULL;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture->width, picture->band);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  g_autofree guint8 *rows = g_malloc (row_size (picture) * (gsize) picture->band);

  for (int i; (i = g_atomic_int_add (&sheet->next_band, 1)) < sheet->n_bands;)
    {
      gsize n_rows = (gsize) MIN (picture->band, picture->height - i * picture->band);
      cairo_t *cr = cairo_create (image);

      picture->draw (cr, i * picture->band, picture->band, state, picture->data);
      cairo_destroy (cr);
      cairo_surface_flush (image);
      for (gsize y = 0; y < n_rows; y++)
        filter_row (pixels + y * (gsize) picture->width, picture->width,
                    rows + y * row_size (picture));
      sheet->bands[i] = pack_rows (rows, (guint32) (n_rows * row_size (picture)));
    }
  cairo_surface_destroy (image);
  if (state != NULL)
    picture->free_state (state);
  return NULL;
}

/* One zlib stream: its header, the bands, an empty last block and the checksum. */
static void
append_bands (GByteArray *file, const Sheet *sheet)
{
  g_autoptr (GByteArray) end = g_byte_array_new ();
  uLong checksum = 1;

  append_chunk (file, "IDAT", "\x78\x01", 2);
  for (const Band *band = sheet->bands; band < sheet->bands + sheet->n_bands; band++)
    {
      g_byte_array_append (file, band->chunk->data, band->chunk->len);
      g_byte_array_unref (band->chunk);
      checksum = adler32_combine (checksum, band->checksum, band->size);
    }
  g_byte_array_append (end, (const guint8[]){ 3, 0 }, 2);
  append_word (end, (guint32) checksum);
  append_chunk (file, "IDAT", end->data, end->len);
}

static void
write_png (const SolPicture *picture, GByteArray *file)
{
  Sheet sheet = { picture, .n_bands = (picture->height + picture->band - 1) / picture->band };
  g_autofree Band *bands = sheet.bands = g_new (Band, (gsize) sheet.n_bands);
  int n_threads = MIN ((int) g_get_num_processors (), picture->height / picture->band);
  GThread *threads[MAX_THREADS] = { 0 };
  g_autoptr (GByteArray) header = g_byte_array_new ();

  for (int i = 1; i < MIN (n_threads, MAX_THREADS); i++)
    threads[i] = g_thread_new ("picture", draw_bands, &sheet);
  draw_bands (&sheet);
  for (int i = 1; i < MAX_THREADS && threads[i] != NULL; i++)
    g_thread_join (threads[i]);

  append_word (header, (guint32) picture->width);
  append_word (header, (guint32) picture->height);
  g_byte_array_append (header, (const guint8[]){ 8, COLOUR_RGB, 0, 0, 0 }, 5);
  g_byte_array_append (file, (const guint8 *) "\x89PNG\r\n\x1a\n", 8);
  append_chunk (file, "IHDR", header->data, header->len);
  append_bands (file, &sheet);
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
