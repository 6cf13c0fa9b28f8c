/* What the player's lords have seen, and the world as they know it. */
#include "engine/playtest/sight.h"

#include <math.h>

bool
sol_is_behind_mist (const SolCellSet *mist, SolCell from, int dx, int dy)
{
  const int steps = MAX (abs (dx), abs (dy));

  for (int i = 0; i < steps && steps > 1; i++)
    if (sol_cell_set_has (mist, sol_cell (from.x + (int) round ((double) dx * i / steps),
                                          from.y + (int) round ((double) dy * i / steps))))
      return true;
  return false;
}

static bool
is_lost_in_mist (const SolGame *game, SolCell from, int dx, int dy)
{
  return game->rules.revenge
         && (sol_cell_set_has (&game->house.mist, sol_cell (from.x + dx, from.y + dy))
             || sol_is_behind_mist (&game->house.mist, from, dx, dy));
}

/* Within 45 degrees of the facing, and no further off than the landscape is deep. */
static bool
is_in_view (SolDirection facing, int dx, int dy)
{
  const int ahead = dx * sol_direction_dx (facing) + dy * sol_direction_dy (facing);
  const int aside = dx * sol_direction_dy (facing) - dy * sol_direction_dx (facing);

  return ahead >= abs (aside) && dx * dx + dy * dy <= SOL_SIGHT_DEPTH * (SOL_SIGHT_DEPTH + 1);
}

static void
see (SolSight *sight, SolCell cell)
{
  sol_cell_set_add (&sight->seen, cell);
  sol_cell_set_add (&sight->today, cell);
}

void
sol_sight_look (SolSight *sight, const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];

  if (record->life == 0 || !sol_cell_is_on_map (record->at))
    return;

  sol_cell_set_add (&sight->visited, record->at);
  for (int dy = -SOL_SIGHT_DEPTH; dy <= SOL_SIGHT_DEPTH; dy++)
    for (int dx = -SOL_SIGHT_DEPTH; dx <= SOL_SIGHT_DEPTH; dx++)
      {
        const SolCell cell = sol_cell (record->at.x + dx, record->at.y + dy);

        if (abs (dx) <= 1 && abs (dy) <= 1)
          {
            sol_cell_set_add (&sight->near, cell);
            see (sight, cell);
          }
        else if (is_in_view (record->facing, dx, dy) && !is_lost_in_mist (game, record->at, dx, dy))
          see (sight, cell);
      }
}

void
sol_sight_dawn (SolSight *sight, const SolGame *game)
{
  sight->today = (SolCellSet){ 0 };
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_lord_is_commanded (&game->image.lords[lord], lord) || lord == sol_game_current (game))
      sol_sight_look (sight, game, lord);
}

void
sol_sight_reveal (SolSight *sight, SolCell centre, guint reach)
{
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, centre);
  for (guint i = 0; i < MIN (reach, SOL_WIDTH); i++)
    sol_cell_set_grow (&cells);
  sol_cell_set_unite (&sight->seen, &cells);
  sol_cell_set_unite (&sight->near, &cells);
  sol_cell_set_unite (&sight->today, &cells);
}

bool
sol_sight_knows_armies (const SolSight *sight, const SolGame *game, SolCell cell)
{
  return sol_cell_set_has (&sight->today, cell)
         && (sol_cell_set_has (&sight->near, cell)
             || sol_image_terrain (&game->image, cell) >= SOL_TERRAIN_ARMY);
}

static void
censor_land (const SolSight *sight, SolScenario *world)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const SolObject object = world->layers[SOL_LAYER_OBJECT][i];
      const bool shows = sol_object_is_beast (object) || object == SOL_OBJECT_WILD_HORSES;

      if (!sol_cell_set_has (shows ? &sight->near : &sight->visited, cell))
        world->layers[SOL_LAYER_OBJECT][i] = SOL_OBJECT_NOTHING;
      if (sol_cell_set_has (&sight->seen, cell))
        continue;
      for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
        world->layers[layer][i] = sol_layer_blank (layer);
    }
}

static void
censor_armies (const SolSight *sight, const SolGame *game, SolScenario *world)
{
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (i >= SOL_N_GARRISONS || !sol_cell_set_has (&sight->near, world->places[i].at))
      world->places[i] = (SolPlace){ 0 };
    else
      world->places[i].left = world->places[i].right = (guint8) i;

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (!sol_sight_knows_armies (sight, game, world->regiments[i].at))
      world->regiments[i] = (SolRegiment){ 0 };

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *record = &world->lords[i].record;
      const bool met = !record->hidden && sol_cell_set_has (&sight->near, record->at)
                       && sol_cell_set_has (&sight->today, record->at);

      if (!met && !sol_lord_is_commanded (&game->image.lords[i], i) && i != sol_game_current (game))
        world->lords[i].unused = true;
    }
}

void
sol_sight_censor (const SolSight *sight, const SolGame *game, SolScenario *world)
{
  censor_land (sight, world);
  censor_armies (sight, game, world);

  for (guint i = 0; i < SOL_N_RELICS; i++)
    if (!sol_cell_set_has (&sight->visited, world->relics[i].at))
      world->relics[i].state = SOL_RELIC_UNUSED;
  if (!sol_cell_set_has (&sight->seen, world->tower))
    world->tower = SOL_NOWHERE;
  if (!sol_cell_set_has (&sight->seen, world->lake))
    world->lake = SOL_NOWHERE;
  world->tracing = (SolTracing){ 0 };
}
