/* Writes a scenario for a Spectrum. */
#include "io/spectrum/export.h"

#include "engine/study/check/check.h"
#include "engine/world/compile.h"
#include "io/fail.h"
#include "io/spectrum/build.h"
#include "io/spectrum/copy.h"
#include "io/spectrum/fit.h"
#include "io/spectrum/loader.h"
#include "io/spectrum/loss.h"
#include "io/spectrum/pok.h"
#include "io/spectrum/screen.h"
#include "io/spectrum/snapshot.h"
#include "io/spectrum/wav.h"
#include "io/spectrum/world.h"

static SolCopy *
load_known_build (const char *game, GError **error)
{
  g_autoptr (SolCopy) copy = sol_copy_load (game, error);
  guint16 address;

  if (copy == NULL || sol_build_recognise (&copy->memory, &address) == SOL_BUILD_KNOWN)
    return g_steal_pointer (&copy);
  sol_name_the_file (
      sol_fail (
          error, SOL_IO_ERROR_REFUSED,
          _ ("Solstice does not recognise this build of the game, and will not patch it: its code differs near address %u. Use an unaltered copy of the 1984 release."),
          address),
      game, error);
  return NULL;
}

static bool
insert_world (SolMemory *memory, const SolScenario *scenario, SolReport *report, GError **error)
{
  g_autofree char *fatal = sol_check_why_fatal (scenario);

  if (fatal != NULL)
    return sol_fail (error, SOL_IO_ERROR_REFUSED, "%s\n%s",
                     _ ("This world would hang or crash the game, so it was not written."), fatal);
  sol_world_insert_state (memory, scenario);
  return sol_fit_names (scenario, report, error)
         && sol_world_insert_names (memory, scenario, error);
}

/* What is on a snapshot's screen is no loading screen, and belongs to the old world. */
static bool
set_screen (SolMemory *memory, const SolCopy *copy, const SolScenario *scenario,
            const SolWriteOptions *options, GError **error)
{
  if (options->screen != NULL)
    return sol_screen_load (memory, options->screen, error);
  if (options->map_screen)
    sol_screen_draw_map (memory, scenario);
  else if (copy->loader == NULL)
    sol_screen_draw_plain (memory);
  return true;
}

static GBytes *
encode_game (SolExport export, const SolCopy *copy, const SolMemory *memory, const char *title)
{
  g_autoptr (SolTape) tape = sol_loader_make_tape (copy->loader, memory);

  switch (export)
    {
    case SOL_EXPORT_TAP:
      return sol_tape_write (tape, SOL_CARRIER_TAP);
    case SOL_EXPORT_TZX:
      return sol_tape_write (tape, SOL_CARRIER_TZX);
    case SOL_EXPORT_Z80:
      return sol_snapshot_write (memory, SOL_CARRIER_Z80);
    case SOL_EXPORT_SNA:
      return sol_snapshot_write (memory, SOL_CARRIER_SNA);
    case SOL_EXPORT_SZX:
      return sol_snapshot_write (memory, SOL_CARRIER_SZX);
    case SOL_EXPORT_WAV:
      return sol_wav_from_tape (tape);
    default:
      return sol_pok_write (&copy->memory, memory, title[0] != '\0' ? title : "New world");
    }
}

static GBytes *
write_game (SolExport export, const SolScenario *scenario, const char *path,
            const SolWriteOptions *options, SolReport *report, GError **error)
{
  if (options->game == NULL)
    {
      sol_name_the_file (
          sol_fail (
              error, SOL_IO_ERROR_NEEDS_GAME,
              _ ("This format is made from your own copy of the game. Give its tape or a snapshot.")),
          path, error);
      return NULL;
    }

  g_autoptr (SolCopy) copy = load_known_build (options->game, error);

  if (copy == NULL)
    return NULL;

  g_autofree SolMemory *memory = g_memdup2 (&copy->memory, sizeof *memory);

  if (!sol_name_the_file (insert_world (memory, scenario, report, error), path, error)
      || !set_screen (memory, copy, scenario, options, error))
    return NULL;
  return encode_game (export, copy, memory, scenario->title);
}

static bool
report_part (gsize size, const SolScenario *scenario, const char *game, SolReport *report,
             GError **error)
{
  g_autoptr (SolScenario) running = NULL;
  g_autofree char *fatal = sol_check_why_fatal (scenario);

  if (game != NULL)
    {
      g_autoptr (SolCopy) copy = sol_copy_load (game, error);

      if (copy == NULL)
        return false;
      running = g_new (SolScenario, 1);
      sol_world_extract (&copy->memory, running);
    }
  sol_loss_of_part (scenario, size, running, report);
  if (fatal != NULL)
    sol_report_loss (report, "%s\n%s", _ ("This world would hang or crash the game that loads it."),
                     fatal);
  return true;
}

static GBytes *
write_part (SolExport export, const SolScenario *scenario, const char *path,
            const SolWriteOptions *options, SolReport *report, GError **error)
{
  static const SolTapeHeader header = { SOL_HEADER_CODE, "World", SOL_IMAGE_SIZE,
                                        SOL_IMAGE_ADDRESS };
  const bool whole = export == SOL_EXPORT_CODE;
  g_autoptr (SolTape) tape = sol_tape_new ();
  SolImage image;

  if (!report_part (whole ? SOL_IMAGE_SIZE : SOL_SAVE_SIZE, scenario, options->game, report, error))
    return NULL;
  sol_scenario_compile (scenario, &image);
  if (whole)
    sol_tape_add_file (tape, &header, &image);
  else
    sol_tape_add (tape, SOL_FLAG_DATA, &image, SOL_SAVE_SIZE);
  return sol_tape_write (tape, sol_has_extension (path, "tzx") ? SOL_CARRIER_TZX : SOL_CARRIER_TAP);
}

GBytes *
sol_spectrum_write (SolExport export, const SolScenario *scenario, const char *path,
                    const SolWriteOptions *options, SolReport *report, GError **error)
{
  sol_loss_of_any_export (scenario, report);
  if (export >= SOL_EXPORT_POK && (options->screen != NULL || options->map_screen))
    sol_report_note (report, _ ("This format has no loading screen."));
  return (export >= SOL_EXPORT_SAVED_GAME ? write_part : write_game) (export, scenario, path,
                                                                      options, report, error);
}
