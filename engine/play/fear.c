/* Dread, the ice fear and courage. */
#include "engine/play/internal.h"

enum
{
  DISTANCE_OF_THE_DEAD = 127,
  FULL_COURAGE = 7,
  CHARMED_COURAGE = 4,
};

guint8
sol_image_dread (const SolImage *image)
{
  guint dread = 0;

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (sol_garrison_side (image->garrisons[i]) == SOL_SIDE_DARK)
      dread += sol_image_terrain (image, image->places[i].at) == SOL_TERRAIN_CITADEL ? 5 : 2;

  /* Quirk DREAD_WRAP: the sum is kept in one byte, so with enough strongholds Doomdark is feared
   * less. Trace: edge-dread-wraps. */
  return (guint8) dread;
}

static guint
distance_from (const SolLordRecord *lord, SolCell cell)
{
  return lord->life != 0 ? sol_cell_distance (lord->at, cell) : DISTANCE_OF_THE_DEAD;
}

guint16
sol_game_fear (const SolGame *game, SolCell cell)
{
  const SolLordRecord *heir = &game->image.lords[SOL_LORD_HEIR];
  const guint from_tower = distance_from (heir, game->tower);

  if (heir->life != 0 && sol_cell_equal (heir->at, cell))
    return (guint16) (511 - 4 * from_tower);
  return (guint16) (from_tower + distance_from (&game->image.lords[SOL_LORD_MOONPRINCE], cell) + 48
                    + game->dread);
}

guint
sol_game_courage (const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];
  const guint courage = sol_drain (record->boldness, sol_game_fear (game, record->at) / 7U) / 8U;

  return MIN (FULL_COURAGE,
              courage
                  + (sol_game_is_charmed (game, lord, SOL_SPELL_COURAGE) ? CHARMED_COURAGE : 0));
}
