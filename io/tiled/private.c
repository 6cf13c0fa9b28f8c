/* What an author keeps to himself. A map is for passing round, and Tiled would not show him that
 * these were in it. */
#include "io/tiled/tmx.h"

#include <string.h>

bool
sol_tmx_remove_private (SolScenario *scenario)
{
  const bool had_any = scenario->notes[0] != '\0' || scenario->comments[0] != '\0'
                       || scenario->tracing.path[0] != '\0';

  memset (scenario->notes, 0, sizeof scenario->notes);
  memset (scenario->comments, 0, sizeof scenario->comments);
  if (scenario->tracing.path[0] != '\0')
    scenario->tracing = (SolTracing){ 0 };
  return had_any;
}

static bool
fill (void *part, const void *original, gsize size)
{
  if (*(char *) part != '\0' || *(const char *) original == '\0')
    return false;
  memcpy (part, original, size);
  return true;
}

bool
sol_tmx_restore_private (SolScenario *scenario, const SolScenario *original)
{
  if (!g_str_equal (scenario->title, original->title)
      || !g_str_equal (scenario->author, original->author))
    return false;

  const bool notes = fill (scenario->notes, original->notes, sizeof scenario->notes);
  const bool comments = fill (scenario->comments, original->comments, sizeof scenario->comments);

  G_STATIC_ASSERT (offsetof (SolTracing, path) == 0);
  return fill (&scenario->tracing, &original->tracing, sizeof scenario->tracing) || notes
         || comments;
}

bool
sol_tmx_keep_private (SolScenario *scenario, const char *source, const char *destination)
{
  g_autoptr (SolScenario) original = g_new (SolScenario, 1);

  return sol_format_for_path (source) == &sol_format_tmx
         && sol_format_for_path (destination) == &sol_format_xml
         && g_file_test (destination, G_FILE_TEST_IS_REGULAR)
         && sol_read_file (destination, NULL, original, NULL, NULL)
         && sol_tmx_restore_private (scenario, original);
}
