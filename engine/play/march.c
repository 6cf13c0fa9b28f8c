/* The march of Doomdark's regiments. */
#include "engine/play/steering.h"

enum
{
  NIGHT_LENGTH = 6,
  OFF_MAP = SOL_N_CELLS,
};

/* One regiment's night. */
typedef struct
{
  SolGame *game;
  const SolCellSet *alert; /* the cells from which a marked one may be seen */
  const SolListener *listener;
  guint8 index;
  int x, y;   /* not a SolCell, whose bytes would be packed and unpacked at each step */
  guint cell; /* the index of x, y, or OFF_MAP: only a regiment's start can be that */

  /* Why it takes its next step. */
  SolMarchReason reason;
  SolCell goal;
} March;

static inline SolCell
here (const March *march)
{
  return sol_cell (march->x, march->y);
}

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
  if (sol_cell_equal (march->goal, here (march)))
    {
      const SolPlaceRecord *place = &march->game->image.places[regiment->target];
      const bool right = sol_random_byte (&march->game->random) >= 128;

      regiment->target = right ? place->right : place->left;
      SOL_EMIT (march->listener, SOL_EVENT_FORKED, .who = march->index, .subject = regiment->target,
                .detail = right, .cell = here (march));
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
  march->reason = prey_died || !sol_cell_equal (march->goal, here (march)) ? SOL_MARCH_HUNTING
                                                                           : SOL_MARCH_ARRIVED;
  return march->reason == SOL_MARCH_HUNTING;
}

static inline int
follow_order (March *march, SolRegimentRecord *regiment)
{
  SolGame *game = march->game;
  const SolCellFacts facts = G_LIKELY (march->cell != OFF_MAP)
                                 ? game->cells[march->cell]
                                 : sol_board_facts (game, here (march));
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
    direction =
        sol_steer_towards (&game->random, facts, sol_cell_bearing (here (march), march->goal));
  else
    return SOL_NO_STEP;

  if (direction == SOL_NO_STEP)
    march->reason = SOL_MARCH_BLOCKED;
  return direction;
}

static inline int
choose_step (March *march, SolRegimentRecord *regiment)
{
  if (G_UNLIKELY (march->cell == OFF_MAP) || march->alert->rows[march->y - 1] >> march->x & 1)
    {
      SolCell seen;

      if (sol_cell_set_has (&march->game->marks, here (march)))
        {
          march->reason = SOL_MARCH_ARRIVED;
          return SOL_NO_STEP;
        }

      const int direction = look_around (march->game, here (march), &seen);
      if (direction != SOL_NO_STEP)
        {
          march->reason = SOL_MARCH_LURED;
          march->goal = seen;
          return direction;
        }
    }
  return follow_order (march, regiment);
}

/* The game marks each cell as it is entered, but only the last is not refreshed again. */
static inline void
make_camp (SolGame *game, guint index)
{
  guint8 *land = &game->image.land[index];

  game->cells[index].armies[SOL_SIDE_DARK]++;
  *land = (guint8) (*land - ((*land & SOL_TERRAIN_MASK) == SOL_TERRAIN_PLAINS));
}

/* Moves, and returns what it spent. */
static inline guint
take_step (March *march, const SolRegimentRecord *regiment, SolCell to)
{
  SolGame *game = march->game;
  const SolCell from = here (march);
  const guint entered = sol_cell_index (to);
  const SolTerrain terrain = G_UNLIKELY (game->rules.cost_by_terrain_left)
                                 ? sol_image_terrain (&game->image, from)
                                 : game->image.land[entered] & SOL_TERRAIN_MASK;

  if (G_LIKELY (march->cell != OFF_MAP))
    sol_board_refresh (game, march->cell);
  march->cell = entered;
  march->x = to.x;
  march->y = to.y;
  SOL_EMIT (march->listener, SOL_EVENT_MARCHED, .who = march->index, .subject = regiment->target,
            .detail = (guint8) march->reason, .cell = to, .from = from, .goal = march->goal);
  return (2U + 6U * sol_terrain_is_rough (terrain))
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

      const SolCell to = sol_cell_step (here (march), (SolDirection) direction);
      if (march->game->cells[sol_cell_index (to)].armies[SOL_SIDE_DARK] >= SOL_STACK_LIMIT)
        {
          march->reason = SOL_MARCH_CROWDED;
          return false;
        }
      spent += take_step (march, regiment, to);
    }
  return true;
}

static inline void
march_all (SolGame *game, const SolCellSet *alert, const SolListener *listener)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegimentRecord regiment = game->image.regiments[i];
      const SolCell start = sol_regiment_cell (regiment);
      March march = { game,
                      alert,
                      listener,
                      (guint8) i,
                      start.x,
                      start.y,
                      sol_cell_is_on_map (start) ? sol_cell_index (start) : OFF_MAP,
                      SOL_MARCH_WAITING,
                      SOL_NOWHERE };

      if (regiment.size == 0)
        continue;

      /* While it marches, a regiment is counted on no cell. */
      if (march.cell != OFF_MAP)
        game->cells[march.cell].armies[SOL_SIDE_DARK]--;

      const bool halted = !spend_night (&march, &regiment);
      regiment.x_order = (guint8) ((regiment.x_order & ~SOL_REGIMENT_X_MASK) | march.x);
      regiment.y_riders = (guint8) ((regiment.y_riders & ~SOL_REGIMENT_Y_MASK) | march.y);
      game->image.regiments[i] = regiment;
      if (march.cell != OFF_MAP)
        make_camp (game, march.cell);
      if (halted)
        SOL_EMIT (listener, SOL_EVENT_HALTED, .who = march.index, .subject = regiment.target,
                  .detail = (guint8) march.reason, .cell = here (&march), .goal = march.goal);
    }
}

/* Flattened, so that the compiler makes a copy of the march with all the telling left out. */
__attribute__ ((flatten)) void
sol_game_march (SolGame *game, const SolListener *listener)
{
  SolCellSet alert = game->marks;

  for (guint range = 0; range <= game->rules.extra_sight; range++)
    sol_cell_set_grow (&alert);
  if (listener == NULL || listener->skip_marches)
    march_all (game, &alert, NULL);
  else
    march_all (game, &alert, listener);
}
