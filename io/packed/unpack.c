/* Takes files out of gzip and zip, within the limit on input. */
#include "io/packed/unpack.h"

#include "io/fail.h"
#include "io/spectrum/carrier.h"

#define ZLIB_CONST
#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

enum
{
  GZIP_OR_ZLIB = MAX_WBITS + 32,
  MAX_MEMBERS = 64,
};

typedef enum
{
  RANK_TAPE,
  RANK_SCENARIO,
  RANK_SNAPSHOT,
  RANK_RAW,
  RANK_NONE,
} Rank;

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static bool
is_gzip (const guint8 *data, gsize size)
{
  return size >= 3 && memcmp (data, "\x1F\x8B\x08", 3) == 0;
}

bool
sol_is_packed (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return is_gzip (data, size)
         || (size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0));
}

GBytes *
sol_inflate (const guint8 *data, gsize size, gsize limit)
{
  g_autofree guint8 *out = g_malloc (limit + 1);
  z_stream stream = {
    .next_in = data, .avail_in = (uInt) size, .next_out = out, .avail_out = (uInt) limit + 1
  };

  if (inflateInit2 (&stream, GZIP_OR_ZLIB) != Z_OK)
    return NULL;

  const int status = inflate (&stream, Z_FINISH);

  inflateEnd (&stream);
  if (status != Z_STREAM_END && stream.total_out <= limit)
    return NULL;
  return g_bytes_new (out, stream.total_out);
}

static void
free_member (gpointer data)
{
  SolMember *member = data;

  g_free (member->path);
  g_bytes_unref (member->bytes);
  g_free (member);
}

static bool
fail_too_big (GError **error)
{
  return sol_fail (
      error, SOL_IO_ERROR_TOO_BIG,
      _ ("Unpacked, this is larger than 16 MiB, far more than any tape or scenario. Choose another file."));
}

static bool
fail_damaged (GError **error)
{
  return sol_fail_damaged (
      error,
      _ ("The archive is cut off, damaged or locked by a password. Download it again, or unpack it yourself."));
}

/* Takes over `path` and `bytes`. */
static bool
add_member (GPtrArray *members, char *path, GBytes *bytes, Rank rank, GError **error)
{
  g_ptr_array_add (members, g_memdup2 (&(SolMember){ path, bytes, rank }, sizeof (SolMember)));
  if (members->len > MAX_MEMBERS)
    return sol_fail (
        error, SOL_IO_ERROR_TOO_BIG,
        _ ("The archive holds more than %d tapes and the like. Unpack the one that you want."),
        MAX_MEMBERS);
  return !sol_is_packed (bytes)
         || sol_fail (error, SOL_IO_ERROR_UNKNOWN,
                      _ ("The archive holds another archive. Unpack it yourself."));
}

/* libarchive does not verify a gzip's checksum; zlib does. */
static bool
unpack_gzip (GBytes *bytes, const char *path, GPtrArray *members, GError **error)
{
  g_autoptr (GBytes) inner =
      sol_inflate (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), SOL_MAX_INPUT);
  const gsize suffix = sol_has_extension (path, "gz") ? strlen (".gz") : 0;

  if (inner == NULL)
    return fail_damaged (error);
  if (g_bytes_get_size (inner) > SOL_MAX_INPUT)
    return fail_too_big (error);
  return add_member (members, g_strndup (path, strlen (path) - suffix), g_steal_pointer (&inner),
                     RANK_TAPE, error);
}

static Rank
rank_of (const char *name)
{
  const SolCarrier carrier = sol_carrier_for_path (name);

  if (g_str_has_prefix (name, "._") || strstr (name, "/._") != NULL) /* macOS adds these */
    return RANK_NONE;
  if (carrier != SOL_CARRIER_NONE)
    return sol_carrier_is_tape (carrier) ? RANK_TAPE : RANK_SNAPSHOT;
  if (sol_has_extension (name, "xml") || sol_has_extension (name, "tmx"))
    return RANK_SCENARIO;
  return sol_has_extension (name, "bin") || sol_has_extension (name, "sav") ? RANK_RAW : RANK_NONE;
}

/* Reads the current member, taking its size from `room`. */
static GBytes *
read_member (Archive *archive, gsize *room, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 buffer[0x10000];
  la_ssize_t count;

  while ((count = archive_read_data (archive, buffer, sizeof buffer)) > 0 && (gsize) count <= *room)
    {
      g_byte_array_append (bytes, buffer, (guint) count);
      *room -= (gsize) count;
    }
  if (count == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  if (count > 0)
    fail_too_big (error);
  else
    fail_damaged (error);
  return NULL;
}

static bool
unpack_zip (GBytes *bytes, const char *path, GPtrArray *members, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  gsize room = SOL_MAX_INPUT;
  int status;

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    return fail_damaged (error);
  /* A name that the locale cannot spell brings a warning, and may be missing. */
  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      const char *name = archive_entry_pathname (entry);
      const Rank rank = name != NULL ? rank_of (name) : RANK_RAW;

      if (rank == RANK_NONE)
        continue;

      GBytes *member = read_member (archive, &room, error);

      if (member == NULL
          || !add_member (members, g_build_filename (path, name != NULL ? name : "?", NULL), member,
                          rank, error))
        return false;
    }
  if (status != ARCHIVE_EOF)
    return fail_damaged (error);
  return members->len > 0
         || sol_fail (
             error, SOL_IO_ERROR_UNKNOWN,
             _ ("The archive holds no tape, snapshot, map or scenario. Choose another file."));
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) (*(SolMember *const *) a)->rank - (int) (*(SolMember *const *) b)->rank;
}

GPtrArray *
sol_unpack (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (free_member);
  const bool ok = is_gzip (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                      ? unpack_gzip (bytes, path, members, error)
                      : unpack_zip (bytes, path, members, error);

  if (!sol_name_the_file (ok, path, error))
    return NULL;
  g_ptr_array_sort (members, compare_ranks);
  return g_steal_pointer (&members);
}

/* The code is that of the first member which was more than just foreign. */
void
sol_member_failed (GError **all, GError *failure)
{
  if (*all != NULL)
    {
      g_prefix_error (&failure, "%s\n", (*all)->message);
      if (!g_error_matches (*all, SOL_IO_ERROR, SOL_IO_ERROR_UNKNOWN))
        failure->code = (*all)->code;
      g_error_free (*all);
    }
  *all = failure;
}
