/* Completes the parts of the image that travel alone: a saved game, and an image as CODE. */
#include "io/spectrum/save.h"

#include "engine/world/classic.h"
#include "io/fail.h"
#include "io/spectrum/formats.h"
#include "io/spectrum/world.h"

static void
overlay (SolImage *image, GBytes *bytes)
{
  memcpy (image, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

bool
sol_save_is_plausible (GBytes *bytes)
{
  SolImage image;
  guint sound = 0;
  bool any_on_map = false;

  overlay (&image, bytes);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &image.lords[i];

      sound += lord->at.x < SOL_WIDTH && lord->facing < SOL_N_DIRECTIONS
               && lord->carries < SOL_N_OBJECTS;
      any_on_map |= sol_cell_is_on_map (lord->at);
    }
  return any_on_map && sound >= SOL_N_LORDS * 3 / 4;
}

char *
sol_save_describe (GBytes *bytes)
{
  SolImage image;
  guint lords = 0;

  overlay (&image, bytes);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    lords += image.lords[i].life != 0 && image.lords[i].command != SOL_COMMAND_NONE;
  return g_strdup_printf (
      ngettext ("Saved game on day %u, with %u lord", "Saved game on day %u, with %u lords", lords),
      sol_image_days (&image) + 1, lords);
}

/* A save ends with the first rows of domains, which play never changes. */
static bool
was_saved_in (GBytes *bytes, const SolScenario *world)
{
  const gsize start = offsetof (SolImage, domains);
  const guint8 *saved = g_bytes_get_data (bytes, NULL);
  SolImage image;

  sol_scenario_compile (world, &image);
  for (gsize i = start; i < SOL_SAVE_SIZE; i++)
    if ((saved[i] ^ image.domains[i - start]) & ~SOL_DOMAIN_MARK)
      return false;
  return true;
}

static void
play_on (SolScenario *scenario, GBytes *bytes)
{
  SolImage image;
  SolWords words;

  sol_scenario_compile (scenario, &image);
  sol_scenario_words (scenario, &words);
  overlay (&image, bytes);
  sol_scenario_set_image (scenario, &image, &words);
}

/* Play changes no terrain but for the armies' markers. */
static guint
count_changed_terrain (GBytes *bytes, const SolScenario *world)
{
  const guint8 *land = (const guint8 *) g_bytes_get_data (bytes, NULL) + offsetof (SolImage, land);
  guint count = 0;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    count += (land[i] & SOL_TERRAIN_MASK) != SOL_TERRAIN_ARMY
             && (land[i] & SOL_TERRAIN_MASK) != world->layers[SOL_LAYER_TERRAIN][i];
  return count;
}

/* A tie goes to the open scenario, which may differ from the game in its names alone. */
static bool
is_likelier (GBytes *bytes, const SolScenario *open, const SolScenario *game)
{
  return was_saved_in (bytes, open)
         && (!was_saved_in (bytes, game)
             || count_changed_terrain (bytes, open) <= count_changed_terrain (bytes, game));
}

/* `scenario` holds the game's world if `from_game`. */
static bool
complete_save (GBytes *bytes, bool from_game, const SolScenario *open, SolScenario *scenario,
               SolReport *report, GError **error)
{
  if (open != NULL && (!from_game || is_likelier (bytes, open, scenario)))
    {
      *scenario = *open;
      sol_report_note (
          report,
          _ ("A saved game lacks 58 rows of domains and all names. They were taken from the open scenario."));
    }
  else if (from_game)
    sol_report_note (
        report,
        _ ("A saved game lacks 58 rows of domains and all names. They were taken from your copy of the game."));
  else
    return sol_fail (
        error, SOL_IO_ERROR_NEEDS_GAME,
        _ ("A saved game lacks 58 rows of domains and all names. Give the copy of the game in which it was saved."));
  if (!was_saved_in (bytes, scenario))
    sol_report_note (
        report,
        _ ("The save’s own three rows of domains differ from those, so it seems to come from another world, and its names may be wrong."));
  play_on (scenario, bytes);
  return true;
}

static void
complete_image (GBytes *bytes, bool from_game, SolScenario *scenario, SolReport *report)
{
  if (from_game)
    {
      play_on (scenario, bytes);
      sol_report_note (
          report,
          _ ("An image holds no names, tower or lake. They were taken from your copy of the game."));
    }
  else
    {
      sol_scenario_init_from_image (scenario, g_bytes_get_data (bytes, NULL));
      sol_report_note (
          report,
          _ ("An image holds no names, tower or lake. It was given those of the original game."));
    }
}

bool
sol_save_read (GBytes *bytes, const SolCopy *beside, const SolReadOptions *options,
               SolScenario *scenario, SolReport *report, GError **error)
{
  g_autoptr (SolCopy) loaded = NULL;
  const SolCopy *copy = beside;

  if (copy == NULL && options->game != NULL)
    {
      copy = loaded = sol_copy_load (options->game, error);
      if (copy == NULL)
        return false;
    }
  if (copy != NULL)
    sol_world_extract (&copy->memory, scenario);
  report->format =
      g_bytes_get_size (bytes) == SOL_SAVE_SIZE ? &sol_format_saved_game : &sol_format_code;
  if (report->format == &sol_format_saved_game)
    return complete_save (bytes, copy != NULL, options->open, scenario, report, error);
  complete_image (bytes, copy != NULL, scenario, report);
  return true;
}
