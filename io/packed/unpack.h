/* Takes files out of gzip and zip, within the limit on input. */
#pragma once

#include "io/file.h"

typedef struct
{
  char *path; /* the archive's, then the member's own name */
  GBytes *bytes;
  guint rank; /* tapes have 0, and files less likely to be what the author means have more */
} SolMember;

bool sol_is_packed (GBytes *bytes);

/* The members that may be in a format of ours, at least one, by rank. Scans, manuals and the like
 * are passed over unread. The error names the file. */
GPtrArray *sol_unpack (GBytes *bytes, const char *path, GError **error);

/* Adds the reason why one member would not do, which it takes over, to those of the others. */
void sol_member_failed (GError **all, GError *failure);

/* Inflates a gzip or zlib stream and verifies its checksum. Stops after `limit` + 1 bytes, so a
 * result above the limit means too much. NULL if the stream is damaged or cut off. */
GBytes *sol_inflate (const guint8 *data, gsize size, gsize limit);
