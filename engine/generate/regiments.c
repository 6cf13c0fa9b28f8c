/* Musters Doomdark's regiments at his strongholds, and gives them their orders. */
#include "engine/generate/work.h"

#include "engine/edit/armies/pieces.h"
#include "engine/play/game.h"

enum
{
  MOST_ON_A_CELL = 14,
  MOST_NEAR_THE_FREE = 24,
};

typedef struct
{
  SolWork *work;
  const bool *leads_home;
  guint menace;
  SolCellSet border; /* within a night's march of the Free */
  guint on_border;
  guint8 quartered[SOL_N_GARRISONS];
} Muster;

/* From `least` with no menace to `most` with all. */
static guint
scale (const Muster *muster, guint least, guint most)
{
  return least + (most - least) * muster->menace / SOL_MAX_MENACE;
}

static SolCellSet
find_border (const SolScenario *world)
{
  SolCellSet free = { 0 };

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (world->places[i].used && world->places[i].race != SOL_RACE_DOOMDARK)
      sol_cell_set_add (&free, world->places[i].at);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!world->lords[i].unused)
      sol_cell_set_add (&free, world->lords[i].record.at);
  return sol_ground_around (&free, SOL_RIDERS_MARCH);
}

/* Hosts gather at citadels. Few start near the Free, or the first battles could overrun the game.
 */
static guint
weigh (const Muster *muster, guint index, SolOrder order)
{
  const SolScenario *world = muster->work->world;
  const SolPlace *place = &world->places[index];

  if (!place->used || place->race != SOL_RACE_DOOMDARK
      || !sol_cell_set_has (&muster->work->within, place->at)
      || muster->quartered[index] >= MOST_ON_A_CELL
      || (order == SOL_ORDER_ROUTE && !muster->leads_home[index])
      || (sol_cell_set_has (&muster->border, place->at) && muster->on_border >= MOST_NEAR_THE_FREE))
    return 0;
  return sol_scenario_terrain (world, place->at) == SOL_TERRAIN_CITADEL ? 8 : 1;
}

static int
choose_quarters (Muster *muster, SolOrder order)
{
  guint total = 0;

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    total += weigh (muster, i, order);

  guint lot = sol_random_below (&muster->work->random, total);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    {
      if (lot < weigh (muster, i, order))
        return (int) i;
      lot -= weigh (muster, i, order);
    }
  return -1;
}

static void
add (Muster *muster, SolCell at, SolOrder order, guint target)
{
  SolWork *work = muster->work;
  SolRegiment regiment = { .at = at, .order = (guint8) order, .target = (guint8) target };

  regiment.riders = order == SOL_ORDER_HUNT || sol_work_chance (work, 35);
  regiment.size =
      (guint8) (10 * (MIN (scale (muster, 13, 28), 23) + (guint) sol_work_between (work, 0, 2)));
  if (sol_cell_set_has (&work->within, at))
    sol_armies_add_regiment (work->world, &regiment, NULL);
}

/* Only hunters use `quarry`. The others' orders name the place where they stand. */
static void
enlist (Muster *muster, guint count, SolOrder order, guint quarry)
{
  const SolScenario *world = muster->work->world;

  if (order == SOL_ORDER_HUNT && !sol_scenario_has_lord (world, quarry))
    return;
  for (int place; count > 0 && (place = choose_quarters (muster, order)) >= 0; count--)
    {
      const SolCell at = world->places[place].at;

      muster->quartered[place]++;
      muster->on_border += sol_cell_set_has (&muster->border, at);
      add (muster, at, order, sol_order_targets_place (order) ? (guint) place : quarry);
    }
}

/* They stand fast while Doomdark's citadel is his, and turn on whoever passes. */
static void
post_sentries (Muster *muster, SolCell around, guint reach, guint count)
{
  SolWork *work = muster->work;
  const SolCellSet only = sol_ground_only (around), occupied = sol_ground_occupied (work->world);
  const SolCellSet near = sol_ground_around (&only, reach),
                   taken = sol_ground_around (&occupied, 1);
  SolCellSet posts = sol_ground_open_land (work);

  sol_cell_set_intersect (&posts, &near);
  sol_cell_set_subtract (&posts, &occupied);
  sol_ground_shun (&posts, &taken);
  for (; count > 0 && !sol_cell_set_is_empty (&posts); count--)
    {
      const SolCell post = sol_ground_any (work, &posts);

      sol_cell_set_remove (&posts, post);
      add (muster, post, SOL_ORDER_GO_TO, SOL_PLACE_DARK_CITADEL);
    }
}

void
sol_muster_regiments (SolWork *work, const bool leads_home[SOL_N_PLACES], guint menace)
{
  SolScenario *world = work->world;
  Muster muster = {
    .work = work, .leads_home = leads_home, .menace = menace, .border = find_border (world)
  };
  const guint quest_threats = scale (&muster, 0, 8) * menace / SOL_MAX_MENACE;

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (sol_cell_set_has (&work->within, world->regiments[i].at))
      world->regiments[i] = (SolRegiment){ 0 };
  for (guint i = scale (&muster, 1, 8); i > 0; i--, muster.quartered[SOL_PLACE_DARK_CITADEL]++)
    add (&muster, world->places[SOL_PLACE_DARK_CITADEL].at, SOL_ORDER_GO_TO,
         SOL_PLACE_DARK_CITADEL);
  post_sentries (&muster, world->tower, 4, quest_threats);
  enlist (&muster, quest_threats, SOL_ORDER_HUNT, SOL_LORD_HEIR);
  enlist (&muster, scale (&muster, 1, 4), SOL_ORDER_HUNT, SOL_LORD_MOONPRINCE);
  enlist (&muster, MIN (scale (&muster, 40, 90), 72), SOL_ORDER_ROUTE, 0);
  enlist (&muster, scale (&muster, 4, 10), SOL_ORDER_WANDER, 0);
  enlist (&muster, 6, SOL_ORDER_GO_TO, 0);
  for (guint i = scale (&muster, 8, 20); i > 0; i--)
    enlist (&muster, 1, SOL_ORDER_HUNT,
            (guint) sol_work_between (work, 2, SOL_LORD_FIRST_DESTROYER - 1));
}
