/* Recognises the one build of the game that Solstice can patch, by checksums alone. */
#include "io/spectrum/build.h"

#include "io/spectrum/sites.h"

#include <zlib.h>

/* The dread and the tower lie among variables, so the code that reads them stands in for them. */
static const SolLandmark landmarks[] = {
  { 0x6075, 0x60A0, 0x6C2A3594 }, /* the entry point */
  { 0x6240, 0x6280, 0xDC0065DA }, /* the night's question */
  { 0x6600, 0x6650, 0x89FA9091 }, /* counts the dread */
  { 0x8F00, 0x8FD0, 0x94DFDBAE }, /* the lake and the endings */
  { 0xDFD0, 0xE010, 0x3A42C8CD }, /* an army's losses */
  { 0xE470, 0xE570, 0x6B59BF0C }, /* objects and hints */
  { 0xE800, 0xE860, 0xC052EF24 }, /* reads the tower and the dread */
  { 0xEE00, 0xEE70, 0xD26AA533 }, /* a battle's report, and the table of hints */
  { 0xEF30, 0xEFD0, 0x04509EF7 }, /* whose army it is */
  { 0xF860, 0xF8A0, 0x04FEA2E0 }, /* domains that take "the" */
  { 0xF9B0, 0xF9F0, 0xFDA7E0E3 }, /* the time of day */
  { 0xFD00, 0xFDB0, 0xC23C5D4C }, /* reads the dictionary */
};

const SolLandmark *
sol_build_landmarks (gsize *count)
{
  *count = G_N_ELEMENTS (landmarks);
  return landmarks;
}

guint32
sol_build_checksum (const SolMemory *memory, guint start, guint end)
{
  uLong checksum = 0;

  for (guint address = start; address < end; address++)
    if (!sol_sites_cover (address))
      checksum = crc32 (checksum, memory->at + address, 1);
  return (guint32) checksum;
}

SolBuild
sol_build_recognise (const SolMemory *memory, guint16 *altered_at)
{
  guint16 first = sol_sites_find_stranger (memory);
  gsize matches = 0;

  for (gsize i = G_N_ELEMENTS (landmarks); i-- > 0;)
    if (sol_build_checksum (memory, landmarks[i].start, landmarks[i].end) == landmarks[i].checksum)
      matches++;
    else
      first = landmarks[i].start;
  if (altered_at != NULL)
    *altered_at = first;
  if (first == 0)
    return SOL_BUILD_KNOWN;
  return matches > G_N_ELEMENTS (landmarks) * 2 / 3 ? SOL_BUILD_ALTERED : SOL_BUILD_ABSENT;
}
