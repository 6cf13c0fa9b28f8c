/* Sets out what the story needs: the two citadels, the tower with the Crown, and the lake. */
#include "engine/generate/work.h"

#include "engine/edit/armies/roles.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/study/naming/namesakes.h"
#include "engine/world/classic.h"

enum
{
  DARK_GARRISON = 1200 / SOL_MEN_PER_UNIT,
  HOME_GARRISON = 900 / SOL_MEN_PER_UNIT,
};

typedef struct
{
  SolWork *work;
  SolCellSet mainland;
  SolCellSet sites; /* free for a landmark */
  SolCellSet shore; /* has too little land about it for a great one */
} Survey;

void
sol_classic_landmarks (SolCell *tower, SolCell *lake)
{
  g_autoptr (SolScenario) classic = sol_scenario_new ();

  *tower = classic->tower;
  *lake = classic->lake;
}

static void
reserve (Survey *survey, SolCell cell)
{
  const SolCellSet only = sol_ground_only (cell), around = sol_ground_around (&only, 2);

  sol_ground_shun (&survey->sites, &around);
  sol_cell_set_remove (&survey->sites, cell);
}

static void
find_sites (Survey *survey)
{
  const SolWork *work = survey->work;
  const SolCellSet occupied = sol_ground_occupied (work->world);
  SolCellSet elsewhere = survey->mainland, coast;

  SOL_FOR_CELLS (cell, &survey->mainland)
    if (sol_cell_set_has (&work->within, cell) && !sol_cell_set_has (&occupied, cell)
        && !sol_terrain_is_feature (sol_scenario_terrain (work->world, cell)))
      sol_cell_set_add (&survey->sites, cell);
  sol_cell_set_invert (&elsewhere);
  coast = sol_ground_around (&elsewhere, 1);
  sol_ground_shun (&survey->sites, &coast);
  survey->shore = sol_ground_around (&coast, 1);
}

/* One of the sites whose rank by `score` is from `best` to `worst` percent, on plains if may be. */
static SolCell
choose (Survey *survey, const SolGrid *score, guint best, guint worst)
{
  const guint count = sol_cell_set_count (&survey->sites);
  const SolCellSet better = sol_ground_top (&survey->sites, score, count * best / 100);
  const SolCellSet plains = sol_ground_open (survey->work, SOL_TERRAIN_PLAINS);
  SolCellSet band = sol_ground_top (&survey->sites, score, count * worst / 100 + 1);

  sol_ground_shun (&band, &better);
  sol_ground_shun (&band, &survey->shore);
  sol_ground_prefer (&band, &plains);

  const SolCell cell = sol_ground_any (survey->work, &band);
  reserve (survey, cell);
  return cell;
}

static void
measure_from (const Survey *survey, SolCell cell, SolGrid *steps)
{
  const SolCellSet from = sol_ground_only (cell);

  sol_ground_steps (steps, &from, &survey->mainland);
}

/* The dark lies to the north, more or less, as it always has. */
static SolCell
choose_dark_site (Survey *survey)
{
  SolWork *work = survey->work;
  const SolPlace *home = &work->world->places[SOL_PLACE_HOME_CITADEL];
  const int lean = sol_work_between (work, -6, 6);
  SolGrid score;

  if (home->used)
    measure_from (survey, home->at, &score);
  else
    SOL_FOR_CELLS (cell, &survey->sites)
      SOL_GRID (&score, cell) = work->recipe->classic_landmarks
                                    ? -(int) sol_cell_distance (cell, work->world->tower)
                                    : lean * cell.x - 4 * cell.y;
  return choose (survey, &score, 2, 10);
}

static bool
found_citadel (Survey *survey, SolCell cell, SolRole role, guint8 size, GError **error)
{
  SolScenario *world = survey->work->world;

  if (!sol_cell_is_on_map (cell))
    return sol_work_fail (error, _ ("There is no free land here for the two citadels."));
  if (!sol_armies_set_terrain (world, cell, SOL_TERRAIN_CITADEL, error))
    return false;

  const guint place = (guint) sol_scenario_stronghold_at (world, cell);
  world->places[sol_armies_give_place_role (world, place, role)].size = size;
  return true;
}

/* A horseshoe of mountains, which opens towards the home citadel. */
static void
wall_in_dark_citadel (Survey *survey)
{
  SolWork *work = survey->work;
  const SolCell dark = work->world->places[SOL_PLACE_DARK_CITADEL].at;
  SolGrid from_home;

  measure_from (survey, work->world->places[SOL_PLACE_HOME_CITADEL].at, &from_home);
  SOL_FOR_CELLS (cell, &survey->mainland)
    {
      const int dx = cell.x - dark.x, dy = cell.y - dark.y, far = dx * dx + dy * dy;
      const int gain = SOL_GRID (&from_home, dark) - SOL_GRID (&from_home, cell);
      const bool gate = gain > 0 && gain * gain * 4 >= far * 3;

      if (far > 13 && far > sol_work_between (work, 13, 25))
        continue;
      if (!sol_cell_set_has (&work->passes, cell)
          && !sol_terrain_is_feature (sol_scenario_terrain (work->world, cell)))
        sol_scenario_set (work->world, SOL_LAYER_TERRAIN, cell,
                          far <= 5 || gate ? SOL_TERRAIN_PLAINS : SOL_TERRAIN_MOUNTAINS);
    }
}

static bool
has_crown (const SolScenario *world)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!world->lords[i].unused && world->lords[i].record.carries == SOL_OBJECT_ICE_CROWN)
      return true;
  return memchr (world->layers[SOL_LAYER_OBJECT], SOL_OBJECT_ICE_CROWN, SOL_N_CELLS) != NULL;
}

/* A landmark that stands on the mainland stays, and so does one outside the selection. */
static bool
must_move (const Survey *survey, SolCell cell)
{
  return !sol_cell_set_has (&survey->mainland, cell)
         && (!sol_cell_is_on_map (cell) || sol_cell_set_has (&survey->work->within, cell))
         && !sol_cell_set_is_empty (&survey->sites);
}

static void
build (SolWork *work, SolCell cell, SolTerrain terrain)
{
  const SolTerrain present = sol_scenario_terrain (work->world, cell);

  if (sol_cell_set_has (&work->within, cell) && !sol_terrain_is_stronghold (present)
      && present != SOL_TERRAIN_WASTES)
    sol_scenario_set (work->world, SOL_LAYER_TERRAIN, cell, (guint8) terrain);
}

/* The tower is deep in the dark, and the lake some days' ride beyond its border. */
static void
place_quest (Survey *survey, const SolGrid *from_dark)
{
  SolWork *work = survey->work;
  SolScenario *world = work->world;
  SolGrid steps;

  if (must_move (survey, world->tower))
    {
      if (sol_scenario_get (world, SOL_LAYER_OBJECT, world->tower) == SOL_OBJECT_ICE_CROWN)
        sol_scenario_set (world, SOL_LAYER_OBJECT, world->tower, SOL_OBJECT_NOTHING);
      world->tower = choose (survey, from_dark, 90, 96);
    }
  measure_from (survey, world->tower, &steps);
  if (must_move (survey, world->lake))
    world->lake = choose (survey, &steps, 55, 70);
  build (work, world->tower, SOL_TERRAIN_TOWER);
  build (work, world->lake, SOL_TERRAIN_LAKE);
  if (!has_crown (world) && sol_cell_set_has (&work->within, world->tower))
    sol_scenario_set (world, SOL_LAYER_OBJECT, world->tower, SOL_OBJECT_ICE_CROWN);
}

bool
sol_stage_landmarks (SolWork *work, GError **error)
{
  SolScenario *world = work->world;
  Survey survey = { .work = work, .mainland = sol_ground_mainland (world) };
  SolGrid from_dark;

  if (work->from_nothing && work->recipe->classic_landmarks)
    sol_classic_landmarks (&world->tower, &world->lake);
  find_sites (&survey);
  reserve (&survey, world->tower);
  reserve (&survey, world->lake);
  if (!world->places[SOL_PLACE_DARK_CITADEL].used
      && !found_citadel (&survey, choose_dark_site (&survey), SOL_ROLE_DARK_CITADEL, DARK_GARRISON,
                         error))
    return false;
  measure_from (&survey, world->places[SOL_PLACE_DARK_CITADEL].at, &from_dark);
  if (!world->places[SOL_PLACE_HOME_CITADEL].used
      && !found_citadel (&survey, choose (&survey, &from_dark, 1, 10), SOL_ROLE_HOME_CITADEL,
                         HOME_GARRISON, error))
    return false;
  if (work->from_nothing && work->recipe->knobs[SOL_KNOB_MOUNTAINS].value != 0)
    wall_in_dark_citadel (&survey);
  place_quest (&survey, &from_dark);
  return true;
}
