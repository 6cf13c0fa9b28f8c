/* Walking the current lord to a far cell by the cheapest way. */
#include "engine/playtest/walk.h"

#include "engine/play/ways.h"

enum
{
  ENEMY_TOLL = 4 * SOL_DAWN, /* a detour of more than this is not what the player meant */
};

typedef struct
{
  guint8 land[SOL_N_CELLS];
  guint8 tolls[SOL_N_CELLS];
  SolWays ways;
} Chart;

static void
draw_chart (Chart *chart, const SolGame *game, const SolSight *sight)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const bool seen = sight == NULL || sol_cell_set_has (&sight->seen, cell);
      const bool held = sol_game_has_enemy (game, cell)
                        && (sight == NULL || sol_sight_knows_armies (sight, game, cell));

      chart->land[i] = seen ? game->image.land[i] : SOL_TERRAIN_PLAINS;
      chart->tolls[i] = held ? ENEMY_TOLL : 0;
    }
}

GArray *
sol_walk_way (const SolGame *game, const SolSight *sight, SolCell goal)
{
  const guint lord = sol_game_current (game);
  const SolLordRecord *record = &game->image.lords[lord];
  g_autofree Chart *chart = g_new (Chart, 1);

  if (!sol_cell_is_on_map (goal) || !sol_cell_is_on_map (record->at))
    return NULL;

  draw_chart (chart, game, sight);
  sol_ways_search (&chart->ways, &(SolWaysQuery){ .kind = SOL_WAYS_FROM,
                                                  .land = chart->land,
                                                  .gait = sol_gait (record, lord),
                                                  .origin = record->at,
                                                  .tolls = chart->tolls });
  if (chart->ways.cost[sol_cell_index (goal)] == SOL_NO_WAY)
    return NULL;

  GArray *way = g_array_new (FALSE, FALSE, sizeof (SolCell));
  for (SolCell cell = goal; !sol_cell_equal (cell, record->at);
       cell = sol_cell_step (cell, chart->ways.back[sol_cell_index (cell)]))
    g_array_prepend_val (way, cell);
  return g_array_prepend_vals (way, &record->at, 1);
}

SolAction
sol_walk_first_action (const SolGame *game, const GArray *way)
{
  const SolLordRecord *record = &game->image.lords[sol_game_current (game)];
  const SolDirection heading = sol_cell_bearing (record->at, g_array_index (way, SolCell, 1));

  return record->facing == heading ? sol_action (SOL_ACTION_MOVE, 0)
                                   : sol_action (SOL_ACTION_FACE, heading);
}
