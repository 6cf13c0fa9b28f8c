/* Finds the range of each lord, and follows the chains of recruiting. */
#include "engine/study/check/reach.h"

#include "engine/play/ways.h"
#include "engine/world/relic.h"

static bool
may_teleport (const SolScenario *scenario)
{
  for (guint i = 0; i < SOL_N_RELICS && scenario->rules.relics; i++)
    if (scenario->relics[i].state != SOL_RELIC_UNUSED
        && sol_relic_effect (&scenario->relics[i]) == SOL_SPELL_TELEPORT)
      return true;
  return false;
}

static void
find_open_cells (const SolScenario *scenario, SolReachKind kind, SolCellSet *open)
{
  *open = sol_scenario_land (scenario);
  if (may_teleport (scenario))
    sol_cell_set_grow (open); /* a leap clears two cells of waste */
  if (kind != SOL_REACH_UTMOST)
    return;

  bool regiments = false;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (scenario->regiments[i].size != 0)
      {
        sol_cell_set_add (open, scenario->regiments[i].at);
        regiments = true;
      }
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (scenario->places[i].used)
      sol_cell_set_add (open, scenario->places[i].at);
  for (guint i = 0; i < SOL_N_LORDS && (regiments || scenario->rules.revenge); i++)
    if (sol_scenario_has_living (scenario, i))
      sol_cell_set_add (open, scenario->lords[i].record.at);
}

/* Most lords share one range, so the last that was flooded is kept. A lord off the map is given
 * all of it: he is a problem of his own. */
static void
find_ranges (SolReach *reach, const SolGame *game, const SolCellSet *open)
{
  const SolCellSet *last = NULL;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &game->image.lords[i];
      const bool in_the_open = sol_cell_set_has (open, lord->at);
      SolCellSet *range = &reach->ranges[i];

      if (lord->life == 0)
        continue;
      reach->living |= 1U << i;
      sol_cell_set_add (range, lord->at);
      if (!sol_cell_is_on_map (lord->at))
        *range = *open;
      else if (sol_lord_is_stuck_hidden (lord, i))
        continue;
      else if (in_the_open && last != NULL && sol_cell_set_has (last, lord->at))
        *range = *last;
      else
        {
          sol_cell_set_flood (range, open);
          last = in_the_open ? range : last;
        }
    }
}

/* Nobody meets a hidden lord, and only the player can bring him out. */
static bool
may_recruit (const SolLordRecord *recruiter, const SolLordRecord *recruit)
{
  return recruit->life != 0 && !recruit->hidden
         && (recruiter->recruits & recruit->recruited_by) != 0;
}

static bool
can_meet (const SolReach *reach, const SolGame *game, guint recruiter, guint recruit)
{
  if (!game->rules.revenge)
    return sol_cell_set_has (&reach->ranges[recruiter], game->image.lords[recruit].at);

  return sol_cell_set_overlaps (&reach->ranges[recruiter], &reach->ranges[recruit]);
}

static guint32
follow_chains (const SolReach *reach, const SolGame *game, guint32 lords, bool by_land)
{
  for (guint32 asked = 0; lords != asked;)
    {
      const guint recruiter = (guint) g_bit_nth_lsf (lords & ~asked, -1);

      asked |= 1U << recruiter;
      for (guint i = 0; i < SOL_N_LORDS; i++)
        if ((lords >> i & 1) == 0
            && may_recruit (&game->image.lords[recruiter], &game->image.lords[i])
            && (!by_land || can_meet (reach, game, recruiter, i)))
          lords |= 1U << i;
    }
  return lords;
}

/* Those out of reach come back when the heir has the Moon Ring. */
static guint32
find_regained (const SolReach *reach, const SolScenario *scenario, const SolGame *game)
{
  const SolLordRecord *lords = game->image.lords;
  SolCellSet rings;
  guint32 regained = 0;

  sol_scenario_find (scenario, SOL_LAYER_OBJECT, SOL_OBJECT_MOON_RING, &rings);
  sol_cell_set_intersect (&rings, &reach->ranges[SOL_LORD_HEIR]);
  if (lords[SOL_LORD_HEIR].life == 0
      || (sol_cell_set_is_empty (&rings) && lords[SOL_LORD_HEIR].carries != SOL_OBJECT_MOON_RING
          && lords[SOL_LORD_MOONPRINCE].carries != SOL_OBJECT_MOON_RING))
    return 0;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    regained |= (guint32) (lords[i].command == SOL_COMMAND_OUT_OF_REACH) << i;
  return regained & reach->living;
}

void
sol_reach_find (SolReach *reach, const SolScenario *scenario, const SolGame *game,
                SolReachKind kind)
{
  SolCellSet open;

  memset (reach, 0, sizeof *reach);
  find_open_cells (scenario, kind, &open);
  find_ranges (reach, game, &open);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    reach->starting |= (guint32) sol_lord_is_commanded (&game->image.lords[i], i) << i;

  const guint32 first = reach->starting | find_regained (reach, scenario, game);
  reach->commanded = follow_chains (reach, game, first, true);
  reach->keyed = follow_chains (reach, game, first, false);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (reach->commanded >> i & 1)
      sol_cell_set_unite (&reach->commanded_range, &reach->ranges[i]);
}

static void
travel (const SolScenario *scenario, guint lord, guint8 time, guint16 days[SOL_N_CELLS])
{
  const SolLordRecord *record = &scenario->lords[lord].record;
  const SolWaysQuery query = {
    .kind = SOL_WAYS_BY_CLOCK,
    .land = scenario->layers[SOL_LAYER_TERRAIN],
    .gait = sol_gait (record, lord),
    .origin = record->at,
    .spent = (guint8) (SOL_DAWN - MIN (time, SOL_DAWN)),
  };
  SolWays ways;

  memset (days, 0, SOL_N_CELLS * sizeof *days);
  if (!sol_cell_is_on_map (record->at))
    return;
  sol_ways_search (&ways, &query);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (ways.cost[i] != SOL_NO_WAY)
      days[i] = (guint16) ((MAX (ways.cost[i], 1) - 1) / SOL_DAWN + 1);
}

void
sol_reach_travel_days (const SolScenario *scenario, guint lord, guint16 days[SOL_N_CELLS])
{
  travel (scenario, lord, scenario->lords[lord].record.time, days);
}

static int
find_earliest (const SolRecruitment lords[SOL_N_LORDS], guint32 done)
{
  int earliest = -1;

  for (int i = 0; i < SOL_N_LORDS; i++)
    if ((done >> i & 1) == 0 && lords[i].day != 0
        && (earliest < 0 || lords[i].day < lords[earliest].day))
      earliest = i;
  return earliest;
}

/* As the crow flies, over plains. Most journeys cannot better a known one, and need no search. */
static guint
least_nights (const SolLordRecord *record, guint lord, SolCell goal)
{
  const guint steps = sol_cell_steps (record->at, goal);
  const guint cost = steps * sol_step_cost (sol_gait (record, lord), SOL_TERRAIN_PLAINS, SOL_NORTH);

  return (MAX (cost, 1) - 1) / SOL_DAWN;
}

/* A recruit sets out on the day that he is recruited, with all of that day before him. */
static void
send_recruiter (const SolScenario *scenario, guint recruiter, SolRecruitment lords[SOL_N_LORDS])
{
  const SolLordRecord *record = &scenario->lords[recruiter].record;
  const guint start = lords[recruiter].day;
  guint16 days[SOL_N_CELLS];
  bool searched = false;

  for (guint i = SOL_LORD_HEIR; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *recruit = &scenario->lords[i].record;

      if (scenario->lords[i].unused || !may_recruit (record, recruit)
          || !sol_cell_is_on_map (recruit->at)
          || (lords[i].day != 0
              && lords[i].day <= start + least_nights (record, recruiter, recruit->at)))
        continue;
      if (!searched)
        travel (scenario, recruiter, start == 1 ? record->time : SOL_DAWN, days);
      searched = true;

      const guint journey = days[sol_cell_index (recruit->at)];
      if (journey != 0 && (lords[i].day == 0 || start + journey - 1 < lords[i].day))
        lords[i] = (SolRecruitment){ (guint16) (start + journey - 1), (guint8) recruiter };
    }
}

void
sol_reach_recruit_days (const SolScenario *scenario, SolRecruitment lords[SOL_N_LORDS])
{
  guint32 done = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    lords[i] = (SolRecruitment){
      .day = !scenario->lords[i].unused && sol_lord_is_commanded (&scenario->lords[i].record, i),
      .by = (guint8) i,
    };
  for (int next; (next = find_earliest (lords, done)) >= 0; done |= 1U << next)
    if (!sol_lord_is_stuck_hidden (&scenario->lords[next].record, (guint) next))
      send_recruiter (scenario, (guint) next, lords);
}
