/* A patch lists the chunks that differ, each as the exclusive or of its two versions. */
#include "editor/app/patch.h"

#include <string.h>

#define CHUNK_SIZE 16

typedef struct
{
  guint32 offset;
  guint32 length;
  guint8 flips[CHUNK_SIZE];
} Chunk;

GBytes *
sol_patch_new (const void *a, const void *b, gsize size)
{
  const guint8 *first = a, *second = b;
  g_autoptr (GArray) chunks = g_array_new (FALSE, FALSE, sizeof (Chunk));

  for (guint32 offset = 0; offset < size; offset += CHUNK_SIZE)
    {
      Chunk chunk = { .offset = offset, .length = (guint32) MIN (CHUNK_SIZE, size - offset) };

      if (memcmp (first + offset, second + offset, chunk.length) == 0)
        continue;
      for (guint32 i = 0; i < chunk.length; i++)
        chunk.flips[i] = first[offset + i] ^ second[offset + i];
      g_array_append_val (chunks, chunk);
    }
  return g_bytes_new (chunks->data, chunks->len * sizeof (Chunk));
}

void
sol_patch_apply (GBytes *patch, void *block)
{
  guint8 *bytes = block;
  gsize size;
  const Chunk *chunks = g_bytes_get_data (patch, &size);

  for (gsize n = 0; n < size / sizeof (Chunk); n++)
    for (guint32 i = 0; i < chunks[n].length; i++)
      bytes[chunks[n].offset + i] ^= chunks[n].flips[i];
}
