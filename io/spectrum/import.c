/* Reads a world from any Spectrum file. */
#include "io/spectrum/import.h"

#include "io/choose.h"
#include "io/fail.h"
#include "io/spectrum/build.h"
#include "io/spectrum/save.h"
#include "io/spectrum/world.h"

static void
read_game (const SolCopy *copy, SolScenario *scenario, SolReport *report)
{
  sol_world_extract (&copy->memory, scenario);
  if (sol_build_recognise (&copy->memory, NULL) != SOL_BUILD_KNOWN)
    sol_report_note (
        report,
        _ ("This copy’s code has been altered. Its world was read, but it cannot take an export."));
}

/* The marks of a night in progress would draw regiments to those cells for ever. */
static bool
read_snapshot (GBytes *bytes, SolCarrier carrier, SolScenario *scenario, SolReport *report,
               GError **error)
{
  g_autoptr (SolCopy) copy = sol_copy_from_bytes (bytes, carrier, error);

  if (copy == NULL)
    return false;
  read_game (copy, scenario, report);
  if (!sol_cell_set_is_empty (&scenario->leftovers.night_marks))
    {
      scenario->leftovers.night_marks = (SolCellSet){ 0 };
      sol_report_note (
          report,
          _ ("The snapshot was taken in the middle of a night. The armies stand where they then were, and the rest of that night is left out."));
    }
  else if (scenario->days > 0)
    sol_report_note (
        report,
        _ ("The snapshot was taken on day %u of a game. For the world as it starts, open the tape."),
        scenario->days + 1U);
  return true;
}

static bool
is_save (const SolTape *tape, guint index)
{
  const SolTapeBlock *block = sol_tape_block (tape, index);
  const gsize size = g_bytes_get_size (block->data);
  SolTapeHeader header;

  if (block->flag != SOL_FLAG_DATA || (size != SOL_SAVE_SIZE && size != SOL_IMAGE_SIZE))
    return false;
  return (index > 0 && sol_tape_header (tape, index - 1, &header) && header.type == SOL_HEADER_CODE
          && header.start == SOL_IMAGE_ADDRESS)
         || sol_save_is_plausible (block->data);
}

/* Whether block `index` is the header of an image, with too little after it. */
static bool
is_cut_image (const SolTape *tape, guint index)
{
  SolTapeHeader header;

  return sol_tape_header (tape, index, &header) && header.start == SOL_IMAGE_ADDRESS
         && header.length == SOL_IMAGE_SIZE
         && (index + 1 == tape->len
             || g_bytes_get_size (sol_tape_block (tape, index + 1)->data) < SOL_IMAGE_SIZE);
}

/* The data of the sound saves and images. `damage` takes what is wrong with the first other. */
static GPtrArray *
find_saves (const SolTape *tape, GError **damage)
{
  GPtrArray *saves = g_ptr_array_new ();

  for (guint i = 0; i < tape->len; i++)
    {
      GError **first = *damage == NULL ? damage : NULL;

      if (is_cut_image (tape, i))
        sol_fail_damaged (
            first, _ ("The tape is cut off after the header of an image. Save or copy it again."));
      else if (is_save (tape, i) && sol_tape_check_parity (tape, i, first))
        g_ptr_array_add (saves, sol_tape_block (tape, i)->data);
    }
  return saves;
}

/* The game, if the tape has it, comes first. */
static bool
read_chosen (const SolCopy *game, const GPtrArray *saves, const SolReadOptions *options,
             SolScenario *scenario, SolReport *report, GError **error)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  const guint first_save = game != NULL;
  guint index;

  if (game != NULL)
    g_ptr_array_add (labels, g_strdup (_ ("The game as it starts")));
  for (guint i = 0; i < saves->len; i++)
    g_ptr_array_add (labels, sol_save_describe (saves->pdata[i]));
  if (!sol_choose (labels, options, report, &index, error))
    return false;
  if (index >= first_save)
    return sol_save_read (saves->pdata[index - first_save], game, options, scenario, report, error);
  read_game (game, scenario, report);
  return true;
}

static bool
read_tape (GBytes *bytes, SolCarrier carrier, const SolReadOptions *options, SolScenario *scenario,
           SolReport *report, GError **error)
{
  g_autoptr (SolTape) tape = sol_tape_read (bytes, carrier, error);

  if (tape == NULL)
    return false;

  g_autoptr (GError) no_game = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (SolCopy) game = sol_copy_from_tape (tape, &no_game);
  g_autoptr (GPtrArray) saves = find_saves (tape, &damage);

  if (game == NULL && saves->len == 0)
    {
      g_propagate_error (error, g_error_copy (damage != NULL ? damage : no_game));
      return false;
    }
  if (damage != NULL)
    sol_report_note (report, _ ("A damaged saved game on the tape was passed over. %s"),
                     damage->message);
  return read_chosen (game, saves, options, scenario, report, error);
}

static bool
read_raw_save (GBytes *bytes, const SolReadOptions *options, SolScenario *scenario,
               SolReport *report, GError **error)
{
  if (!sol_save_is_plausible (bytes))
    return sol_fail (
        error, SOL_IO_ERROR_UNKNOWN,
        _ ("This has the size of a saved game, but no lords are in it: it is something else, or a cut-off file."));
  return sol_save_read (bytes, NULL, options, scenario, report, error);
}

bool
sol_spectrum_read (GBytes *bytes, const char *path, const SolReadOptions *options,
                   SolScenario *scenario, SolReport *report, GError **error)
{
  const SolCarrier carrier = sol_carrier_identify (bytes, path);
  bool ok;

  if (sol_carrier_is_tape (carrier))
    ok = read_tape (bytes, carrier, options, scenario, report, error);
  else if (carrier == SOL_CARRIER_RAW_SAVE)
    ok = read_raw_save (bytes, options, scenario, report, error);
  else
    ok = read_snapshot (bytes, carrier, scenario, report, error);
  return sol_name_the_file (ok, path, error);
}
