/* Builds citadels and keeps with their garrisons, and villages, liths and the rest. */
#include "engine/generate/work.h"

#include "engine/edit/armies/strongholds.h"
#include "engine/study/naming/namesakes.h"

enum
{
  OPEN_GROUND = 4, /* steps */
};

typedef struct
{
  SolTerrain terrain;
  guint in_original;
  guint evenness;   /* how many sites are looked at for each; more spreads them more evenly */
  SolTerrain likes; /* to have beside it */
  int darkness;     /* 1 if it is more at home on Doomdark's side, -1 if on the other */
} Kind;

static const Kind kinds[] = {
  { SOL_TERRAIN_CITADEL, 16, 30, SOL_TERRAIN_PLAINS, 0 },
  { SOL_TERRAIN_KEEP, 86, 12, SOL_TERRAIN_PLAINS, 0 },
  { SOL_TERRAIN_TOWER, 20, 12, SOL_TERRAIN_FOREST, 0 },
  { SOL_TERRAIN_HENGE, 16, 10, SOL_TERRAIN_DOWNS, 0 },
  { SOL_TERRAIN_CAVERN, 33, 8, SOL_TERRAIN_MOUNTAINS, 1 },
  { SOL_TERRAIN_SNOWHALL, 25, 6, SOL_TERRAIN_WASTES, 1 },
  { SOL_TERRAIN_LAKE, 69, 3, SOL_TERRAIN_FOREST, 0 },
  { SOL_TERRAIN_VILLAGE, 92, 3, SOL_TERRAIN_LAKE, -1 },
  { SOL_TERRAIN_RUIN, 73, 2, SOL_TERRAIN_MOUNTAINS, 1 },
  { SOL_TERRAIN_LITH, 93, 2, SOL_TERRAIN_DOWNS, 0 },
};

typedef struct
{
  SolWork *work;
  SolCellSet dark, forest;
  SolCellSet vacant; /* may be built on */
  SolCellSet roomy;  /* has no feature beside it */
  SolCellSet inland; /* a stronghold here can be walked round, so it bars no way */
} Builder;

static void
occupy (Builder *builder, SolCell cell)
{
  sol_cell_set_remove (&builder->vacant, cell);
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    sol_cell_set_remove (&builder->roomy, sol_cell_step (cell, way));
}

static void
survey (Builder *builder)
{
  const SolWork *work = builder->work;
  const SolCellSet land = sol_scenario_land (work->world),
                   occupied = sol_ground_occupied (work->world);
  const SolCellSet plains = sol_ground_open (work, SOL_TERRAIN_PLAINS);

  builder->dark = sol_ground_dark_side (work->world);
  builder->forest = sol_ground_open (work, SOL_TERRAIN_FOREST);
  builder->roomy = builder->vacant = sol_ground_open_land (work);
  sol_cell_set_subtract (&builder->vacant, &occupied);
  SOL_FOR_CELLS (cell, &land)
    {
      const SolTerrain terrain = sol_scenario_terrain (work->world, cell);

      if (sol_terrain_is_feature (terrain))
        occupy (builder, cell);
      else if (sol_scenario_get (work->world, SOL_LAYER_OBJECT, cell) != SOL_OBJECT_NOTHING
               || (terrain == SOL_TERRAIN_MOUNTAINS && sol_ground_count_beside (&plains, cell) < 4))
        sol_cell_set_remove (&builder->vacant, cell);
      if (sol_ground_count_beside (&land, cell) == SOL_N_DIRECTIONS)
        sol_cell_set_add (&builder->inland, cell);
    }
}

static void
man (Builder *builder, SolCell cell)
{
  SolWork *work = builder->work;
  SolPlace *place = &work->world->places[sol_scenario_stronghold_at (work->world, cell)];
  const bool citadel = sol_scenario_terrain (work->world, cell) == SOL_TERRAIN_CITADEL;

  if (sol_cell_set_has (&builder->dark, cell))
    place->race = SOL_RACE_DOOMDARK;
  else
    place->race =
        sol_ground_count_beside (&builder->forest, cell) >= 5 ? SOL_RACE_FEY : SOL_RACE_FREE;
  place->riders = sol_work_chance (work, 35);
  place->size =
      (guint8) (10 * (citadel ? sol_work_between (work, 10, 16) : sol_work_between (work, 3, 6))
                + (place->race == SOL_RACE_DOOMDARK ? 20 : 0));
}

/* False if the game has no garrison left for it. */
static bool
build (Builder *builder, SolCell cell, SolTerrain terrain)
{
  if (!sol_armies_set_terrain (builder->work->world, cell, terrain, NULL))
    return false;
  if (sol_terrain_is_stronghold (terrain))
    man (builder, cell);
  occupy (builder, cell);
  return true;
}

static SolCellSet
find_sites (const Builder *builder, SolTerrain terrain)
{
  SolCellSet sites = builder->vacant;

  if (sol_terrain_is_stronghold (terrain))
    {
      sol_cell_set_intersect (&sites, &builder->inland);
      sol_cell_set_intersect (&sites, &builder->roomy);
    }
  else if (sol_random_below (&builder->work->random, 4) != 0)
    sol_ground_prefer (&sites, &builder->roomy);
  return sites;
}

static int
rate (const Builder *builder, const Kind *kind, const SolGrid *room, SolCell cell)
{
  const SolScenario *world = builder->work->world;
  int worth = 6 + (sol_cell_set_has (&builder->dark, cell) ? 3 : -3) * kind->darkness;

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    worth += 2 * (sol_scenario_terrain (world, sol_cell_step (cell, way)) == kind->likes);
  if (sol_scenario_terrain (world, cell) == SOL_TERRAIN_PLAINS)
    worth *= 3;
  return worth * SOL_GRID (room, cell);
}

/* Mitchell's best-candidate sampling: of a few sites, the one with most room from its own kind. */
static SolCell
choose_site (Builder *builder, const Kind *kind, const SolGrid *room)
{
  const SolCellSet sites = find_sites (builder, kind->terrain);
  SolCell best = SOL_NOWHERE;
  int most = -1;

  for (guint tried = 0, draws = 0; tried < kind->evenness && draws < SOL_N_CELLS; draws++)
    {
      const SolCell cell =
          sol_cell_from_index (sol_random_below (&builder->work->random, SOL_N_CELLS));

      if (!sol_cell_set_has (&sites, cell))
        continue;
      tried++;

      const int worth = rate (builder, kind, room, cell);
      if (worth > most)
        {
          most = worth;
          best = cell;
        }
    }
  return best;
}

/* Where a way runs between mountains or waste, through a gap of three cells or fewer. */
static SolCellSet
find_gaps (const SolWork *work)
{
  const SolCellSet plains = sol_ground_open (work, SOL_TERRAIN_PLAINS);
  SolCellSet gaps = { 0 };

  SOL_FOR_CELLS (cell, &plains)
    {
      guint widths[4];

      for (SolDirection way = 0; way < 4; way++)
        widths[way] = sol_ground_count_clear (work->world, cell, way, OPEN_GROUND) + 1
                      + sol_ground_count_clear (work->world, cell, way + 4, OPEN_GROUND);
      for (SolDirection way = 0; way < 4; way++)
        if (widths[way] <= 3 && widths[way ^ 2] >= 2 * OPEN_GROUND)
          sol_cell_set_add (&gaps, cell);
    }
  return gaps;
}

/* Keeps go first to watch the passes and the gaps between ranges. Returns how many did. */
static guint
guard_gaps (Builder *builder, SolGrid *room, guint most)
{
  SolCellSet gaps = find_gaps (builder->work);
  guint built = 0;

  while (built < most && !sol_cell_set_is_empty (&gaps))
    {
      const SolCellSet gap = sol_ground_only (sol_ground_best (&gaps, room));
      const SolCellSet near = sol_ground_around (&gap, 1);
      SolCellSet sites = find_sites (builder, SOL_TERRAIN_KEEP);

      sol_cell_set_intersect (&sites, &near);
      sol_cell_set_subtract (&gaps, &gap);

      const SolCell site = sol_ground_best (&sites, room);
      if (sol_cell_is_on_map (site) && SOL_GRID (room, site) > 16
          && build (builder, site, SOL_TERRAIN_KEEP))
        {
          sol_ground_crowd (room, site);
          built++;
        }
    }
  return built;
}

static void
build_kind (Builder *builder, const Kind *kind)
{
  SolWork *work = builder->work;
  guint left = sol_ground_shortfall (work, kind->terrain, kind->in_original, SOL_KNOB_FEATURES);
  SolGrid room;

  sol_ground_fill (&room, SOL_FAR);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolTerrain terrain = work->world->layers[SOL_LAYER_TERRAIN][i];

      if (terrain == kind->terrain
          || (kind->terrain == SOL_TERRAIN_KEEP && terrain == SOL_TERRAIN_CITADEL))
        sol_ground_crowd (&room, sol_cell_from_index (i));
    }
  if (kind->terrain == SOL_TERRAIN_KEEP)
    left -= guard_gaps (builder, &room, left / 2);
  for (; left > 0; left--)
    {
      const SolCell site = choose_site (builder, kind, &room);

      if (!sol_cell_is_on_map (site) || !build (builder, site, kind->terrain))
        return;
      sol_ground_crowd (&room, site);
    }
}

bool
sol_stage_features (SolWork *work, GError **error)
{
  Builder builder = { .work = work };

  survey (&builder);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    build_kind (&builder, &kinds[i]);
  return true;
}
