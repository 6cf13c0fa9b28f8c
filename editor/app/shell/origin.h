/* Where the scenario in a window came from. */
#pragma once

#include <glib.h>

/* All zeros is untitled work. */
typedef struct
{
  char *path;     /* the scenario's own XML file, which Save writes */
  char *checksum; /* of that file, as it was last read or written */
  char *imported; /* a file of another format that it was read from, which Save never writes */
} SolOrigin;

static inline void
sol_origin_clear (SolOrigin *origin)
{
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->checksum, g_free);
  g_clear_pointer (&origin->imported, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolOrigin, sol_origin_clear)

static inline SolOrigin
sol_origin_copy (const SolOrigin *origin)
{
  return (SolOrigin){ g_strdup (origin->path), g_strdup (origin->checksum),
                      g_strdup (origin->imported) };
}

static inline char *
sol_origin_checksum (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
}
