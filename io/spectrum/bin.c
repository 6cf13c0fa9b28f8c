/* The bare memory image. */
#include "engine/world/classic.h"
#include "engine/world/names.h"
#include "io/fail.h"
#include "io/format.h"
#include "io/spectrum/loss.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool
read_image (GBytes *bytes, const char *path, const SolReadOptions *options, SolScenario *scenario,
            SolReport *report, GError **error)
{
  gsize size;
  const SolImage *image = g_bytes_get_data (bytes, &size);

  if (size != SOL_IMAGE_SIZE)
    {
      g_autofree char *name = g_filename_display_name (path);

      return sol_fail_damaged (
          error,
          _ ("%s: a memory image has 10,002 bytes, but this has %zu; it is cut off, or another kind of file"),
          name, size);
    }
  sol_scenario_init_from_image (scenario, image);
  return true;
}

static bool
has_same_names (const SolScenario *a, const SolScenario *b)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!a->lords[i].unused && strcmp (sol_lord_name (a, i).text, sol_lord_name (b, i).text) != 0)
      return false;
  return memcmp (a->domains, b->domains, sizeof a->domains) == 0
         && strcmp (a->villain, b->villain) == 0;
}

static GBytes *
write_image (const SolScenario *scenario, const char *path, const SolWriteOptions *options,
             SolReport *report, GError **error)
{
  g_autoptr (SolScenario) bare = g_new (SolScenario, 1);
  SolImage image;

  sol_scenario_compile (scenario, &image);
  sol_scenario_init_from_image (bare, &image);
  if (!has_same_names (scenario, bare))
    sol_report_note (report, _ ("A memory image holds no names: it will show those of 1984."));
  sol_loss_of_any_export (scenario, report);
  sol_loss_of_landmarks (scenario, bare, report);
  return g_bytes_new (&image, sizeof image);
}

const SolFormat sol_format_bin = {
  "bin", N_ ("Memory image"), "bin", false, read_image, write_image
};
