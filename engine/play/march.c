/* The march of Doomdark's regiments. */
#include "engine/play/steering.h"

enum
{
  NIGHT_LENGTH = 6,
};

/* One regiment's night. */
typedef struct
{
  SolGame *game;
  const SolCellSet *alert; /* the cells from which a marked one may be seen */
  const SolListener *listener;
  guint8 index;
  SolCell at;

  /* Why it takes its next step. */
  SolMarchReason reason;
  SolCell goal;
} March;

/* The direction of the nearest marked cell in line, the first from north clockwise. Frozen waste
 * ends a line of sight, but a marked cell is seen even if it is frozen itself. */
static int
look_around (const SolGame *game, SolCell from, SolCell *seen)
{
  guint open = 0xFF;

  for (int range = 1; range <= 1 + game->rules.extra_sight; range++)
    for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
      {
        *seen = sol_cell (from.x + range * sol_direction_dx (direction),
                          from.y + range * sol_direction_dy (direction));
        if (sol_cell_set_has (&game->marks, *seen) && open >> direction & 1)
          return (int) direction;
        if (game->rules.extra_sight != 0
            && sol_image_terrain (&game->image, *seen) == SOL_TERRAIN_WASTES)
          open &= ~(1U << direction);
      }
  return SOL_NO_STEP;
}

/* Each of these sets the goal and returns whether to head for it. A target that is out of range
 * would have the 1984 game read past its table; here the regiment waits. */

static inline bool
aim_at_place (March *march, const SolRegimentRecord *regiment)
{
  march->reason = SOL_MARCH_WAITING;
  if (regiment->target >= SOL_N_PLACES)
    return false;
  march->goal = march->game->image.places[regiment->target].at;
  return true;
}

static inline bool
aim_at_marked_place (March *march, const SolRegimentRecord *regiment)
{
  if (!aim_at_place (march, regiment) || !sol_cell_set_has (&march->game->marks, march->goal))
    return false;
  march->reason = SOL_MARCH_GOING_TO;
  return true;
}

static inline bool
aim_along_route (March *march, SolRegimentRecord *regiment)
{
  if (!aim_at_place (march, regiment))
    return false;
  if (sol_cell_equal (march->goal, march->at))
    {
      const SolPlaceRecord *place = &march->game->image.places[regiment->target];
      const bool right = sol_random_byte (&march->game->random) >= 128;

      regiment->target = right ? place->right : place->left;
      SOL_EMIT (march->listener, SOL_EVENT_FORKED, .who = march->index, .subject = regiment->target,
                .detail = right, .cell = march->at);
      if (!aim_at_place (march, regiment))
        return false;
    }
  march->reason = SOL_MARCH_ON_ROUTE;
  return true;
}

static inline bool
aim_at_lord (March *march, SolRegimentRecord *regiment)
{
  const SolLordRecord *lords = march->game->image.lords;

  march->reason = SOL_MARCH_WAITING;
  if (regiment->target >= SOL_N_LORDS)
    return false;

  /* Quirk NEW_PREY: on the step that finds its prey dead, a hunter heads for the new one even if
   * he too is dead or stands on its own cell. Trace: edge-hunters. */
  const bool prey_died = lords[regiment->target].life == 0;
  if (prey_died)
    regiment->target = lords[SOL_LORD_MOONPRINCE].life != 0 ? SOL_LORD_MOONPRINCE : SOL_LORD_HEIR;
  march->goal = lords[regiment->target].at;
  march->reason =
      prey_died || !sol_cell_equal (march->goal, march->at) ? SOL_MARCH_HUNTING : SOL_MARCH_ARRIVED;
  return march->reason == SOL_MARCH_HUNTING;
}

static inline int
follow_order (March *march, SolRegimentRecord *regiment)
{
  SolGame *game = march->game;
  const SolCellFacts facts = sol_board_facts (game, march->at);
  const SolOrder order = sol_regiment_order (*regiment);
  int direction;

  if (order == SOL_ORDER_WANDER)
    {
      march->reason = SOL_MARCH_WANDERING;
      direction = sol_steer_at_random (&game->random, facts);
    }
  else if (order == SOL_ORDER_ROUTE  ? aim_along_route (march, regiment)
           : order == SOL_ORDER_HUNT ? aim_at_lord (march, regiment)
                                     : aim_at_marked_place (march, regiment))
    /* Quirk NORTHWEST: one that stands on its goal heads northwest. Trace: edge-forks. */
    direction = sol_steer_towards (&game->random, facts, sol_cell_bearing (march->at, march->goal));
  else
    return SOL_NO_STEP;

  if (direction == SOL_NO_STEP)
    march->reason = SOL_MARCH_BLOCKED;
  return direction;
}

static inline int
choose_step (March *march, SolRegimentRecord *regiment)
{
  if (!sol_cell_is_on_map (march->at) || sol_cell_set_has (march->alert, march->at))
    {
      SolCell seen;

      if (sol_cell_set_has (&march->game->marks, march->at))
        {
          march->reason = SOL_MARCH_ARRIVED;
          return SOL_NO_STEP;
        }

      const int direction = look_around (march->game, march->at, &seen);
      if (direction != SOL_NO_STEP)
        {
          march->reason = SOL_MARCH_LURED;
          march->goal = seen;
          return direction;
        }
    }
  return follow_order (march, regiment);
}

static inline void
show_army (SolGame *game, guint index)
{
  guint8 *land = &game->image.land[index];

  *land = (guint8) (*land - ((*land & SOL_TERRAIN_MASK) == SOL_TERRAIN_PLAINS));
}

/* Moves, and returns what it spent. */
static inline guint
take_step (March *march, SolRegimentRecord *regiment, SolCell to)
{
  SolGame *game = march->game;
  const SolCell from = march->at;
  const SolTerrain terrain =
      sol_image_terrain (&game->image, game->rules.cost_by_terrain_left ? from : to);

  game->cells[sol_cell_index (to)].armies[SOL_SIDE_DARK]++;
  show_army (game, sol_cell_index (to));
  if (G_LIKELY (sol_cell_is_on_map (from)))
    {
      game->cells[sol_cell_index (from)].armies[SOL_SIDE_DARK]--;
      sol_board_refresh (game, sol_cell_index (from));
    }
  march->at = to;
  regiment->x_order = (guint8) ((regiment->x_order & ~SOL_REGIMENT_X_MASK) | to.x);
  regiment->y_riders = (guint8) ((regiment->y_riders & ~SOL_REGIMENT_Y_MASK) | to.y);
  SOL_EMIT (march->listener, SOL_EVENT_MARCHED, .who = march->index, .subject = regiment->target,
            .detail = (guint8) march->reason, .cell = to, .from = from, .goal = march->goal);
  return (sol_terrain_is_rough (terrain) ? 8U : 2U)
         >> (sol_regiment_arm (*regiment) == SOL_ARM_RIDERS);
}

/* Returns false if it halted with time to spare. The last step may overdraw. */
static inline bool
spend_night (March *march, SolRegimentRecord *regiment)
{
  guint8 *delay = &march->game->house.delays[march->index];

  if (G_UNLIKELY (*delay != 0))
    {
      --*delay;
      march->reason = SOL_MARCH_DELAYED;
      return false;
    }
  for (guint spent = 0; spent < NIGHT_LENGTH;)
    {
      const int direction = choose_step (march, regiment);
      if (direction == SOL_NO_STEP)
        return false;

      const SolCell to = sol_cell_step (march->at, (SolDirection) direction);
      if (march->game->cells[sol_cell_index (to)].armies[SOL_SIDE_DARK] >= SOL_STACK_LIMIT)
        {
          march->reason = SOL_MARCH_CROWDED;
          return false;
        }
      spent += take_step (march, regiment, to);
    }
  return true;
}

void
sol_game_march (SolGame *game, const SolListener *listener)
{
  SolCellSet alert = game->marks;

  for (guint range = 0; range <= game->rules.extra_sight; range++)
    sol_cell_set_grow (&alert);
  if (listener != NULL && listener->skip_marches)
    listener = NULL;

  for (guint8 i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegimentRecord *regiment = &game->image.regiments[i];
      March march = {
        game, &alert, listener, i, sol_regiment_cell (*regiment), SOL_MARCH_WAITING, SOL_NOWHERE
      };

      if (regiment->size == 0 || spend_night (&march, regiment))
        continue;
      if (sol_cell_is_on_map (march.at))
        show_army (game, sol_cell_index (march.at));
      SOL_EMIT (listener, SOL_EVENT_HALTED, .who = i, .subject = regiment->target,
                .detail = (guint8) march.reason, .cell = march.at, .goal = march.goal);
    }
}
