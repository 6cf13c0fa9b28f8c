/* Seats the 32 lords, arms them, and gives them a chain of recruiting. The seven with names of
 * their own are those of 1984; the others are named after their lands. */
#include "engine/generate/work.h"

#include "engine/edit/armies/recruiting.h"
#include "engine/study/naming/domains.h"
#include "engine/study/naming/namesakes.h"
#include "engine/world/classic.h"

/* In cells. */
enum
{
  VIEW = 7,
  START_FROM_TOWER = 26, /* so that the quest is a journey */
  DESTROYER_FROM_TOWER = 22,
  START_FROM_HOME = 20,
};

/* The Moonprince wins the lords near at hand, and they win the far ones. The first keys of each
 * race are those of a new scenario, so that the lords whom an author keeps fit in. */
enum
{
  KEY_NEAR_FREE = 1 << 0,
  KEY_NEAR_FEY = 1 << 1,
  KEY_TARG = 1 << 2,
  KEY_WISE = 1 << 3,
  KEY_FAR_FREE = 1 << 4,
  KEY_SKULKRIN = 1 << 5,
  KEY_DRAGON = 1 << 6,
  KEY_FAR_FEY = 1 << 7,
  KEYS_FREE = KEY_NEAR_FREE | KEY_FAR_FREE,
  KEYS_FEY = KEY_NEAR_FEY | KEY_FAR_FEY,
};

typedef struct
{
  guint8 life, strength, boldness, recruits;
} Mettle;

static const Mettle companions[SOL_N_COMPANIONS] = {
  { 190, 25, 90, KEY_NEAR_FREE | KEY_NEAR_FEY | KEY_WISE },
  { 200, 5, 127, KEY_NEAR_FEY | KEY_TARG | KEY_WISE | KEY_SKULKRIN | KEY_DRAGON },
  { 180, 20, 96, KEY_NEAR_FREE | KEYS_FEY | KEY_SKULKRIN },
  { 220, 40, 85, KEY_NEAR_FREE | KEY_NEAR_FEY | KEY_TARG | KEY_WISE | KEY_DRAGON },
};

typedef struct
{
  Mettle mettle;
  guint8 near_key, far_key;
  SolTerrain haunts[2];    /* where such a lord lives, the better first */
  guint8 riders, warriors; /* in tens of units, on average */
} Folk;

static const Folk folks[SOL_N_RACES] = {
  [SOL_RACE_FREE] = { { 135, 10, 60, KEYS_FREE },
                      KEY_NEAR_FREE,
                      KEY_FAR_FREE,
                      { SOL_TERRAIN_CITADEL, SOL_TERRAIN_KEEP },
                      10,
                      14 },
  [SOL_RACE_FEY] = { { 135, 13, 74, KEYS_FEY | KEY_WISE },
                     KEY_NEAR_FEY,
                     KEY_FAR_FEY,
                     { SOL_TERRAIN_FOREST, SOL_TERRAIN_HENGE },
                     6,
                     16 },
  [SOL_RACE_TARG] = { { 175, 20, 80, 0 },
                      KEY_TARG,
                      KEY_TARG,
                      { SOL_TERRAIN_KEEP, SOL_TERRAIN_PLAINS },
                      20,
                      0 },
  [SOL_RACE_WISE] = { { 200, 20, 70, KEYS_FREE | KEYS_FEY | KEY_TARG | KEY_DRAGON },
                      KEY_WISE,
                      KEY_WISE,
                      { SOL_TERRAIN_TOWER, SOL_TERRAIN_HENGE },
                      0,
                      0 },
  [SOL_RACE_SKULKRIN] = { { 200, 4, 36, 0 },
                          KEY_SKULKRIN,
                          KEY_SKULKRIN,
                          { SOL_TERRAIN_CAVERN, SOL_TERRAIN_RUIN },
                          0,
                          0 },
  [SOL_RACE_DRAGON] = { { 200, 100, 120, 0 },
                        KEY_DRAGON,
                        KEY_DRAGON,
                        { SOL_TERRAIN_MOUNTAINS, SOL_TERRAIN_DOWNS },
                        0,
                        0 },
};

typedef struct
{
  SolWork *work;
  SolCellSet vacant, dark;
  SolGrid room;       /* from the lords who are seated */
  SolGrid from_start; /* steps */
  SolCell start;
  int near; /* steps */
} Court;

static void
seat (Court *court, SolCell cell)
{
  sol_cell_set_remove (&court->vacant, cell);
  sol_ground_crowd (&court->room, cell);
}

static void
find_vacant (Court *court)
{
  const SolScenario *world = court->work->world;
  const SolCellSet mainland = sol_ground_mainland (world);
  SolCellSet enemies = { 0 };

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (world->places[i].used && world->places[i].race == SOL_RACE_DOOMDARK)
      sol_cell_set_add (&enemies, world->places[i].at);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (world->regiments[i].size != 0)
      sol_cell_set_add (&enemies, world->regiments[i].at);
  court->vacant = sol_ground_open_land (court->work);
  sol_ground_prefer (&court->vacant, &mainland);
  SOL_FOR_CELLS (cell, &court->vacant)
    if (sol_object_is_beast (sol_scenario_get (world, SOL_LAYER_OBJECT, cell)))
      sol_cell_set_add (&enemies, cell);
  sol_cell_set_subtract (&court->vacant, &enemies);
  sol_cell_set_remove (&court->vacant, world->tower);
  sol_cell_set_remove (&court->vacant, world->lake);
}

static void
prefer_terrain (const Court *court, SolCellSet *seats, SolTerrain terrain)
{
  const SolCellSet cells = sol_ground_open (court->work, terrain);

  sol_ground_prefer (seats, &cells);
}

static void
shun_tower (const Court *court, SolCellSet *seats, guint reach)
{
  const SolCellSet tower = sol_ground_only (court->work->world->tower);
  const SolCellSet near = sol_ground_around (&tower, reach);

  sol_ground_shun (seats, &near);
}

/* The companions set out from a tower in the path of the war, some days from the home citadel. */
static SolCell
choose_start (Court *court)
{
  const SolScenario *world = court->work->world;
  const SolCellSet land = sol_scenario_land (world), marches = sol_ground_around (&court->dark, 5);
  const SolCellSet home = sol_ground_only (world->places[SOL_PLACE_HOME_CITADEL].at);
  const SolCellSet plains = sol_ground_open (court->work, SOL_TERRAIN_PLAINS);
  SolCellSet seats = court->vacant, open = { 0 };
  SolGrid worth, from_dark;

  SOL_FOR_CELLS (cell, &seats)
    if (sol_ground_count_beside (&plains, cell) >= 3
        && sol_ground_count_beside (&land, cell) == SOL_N_DIRECTIONS)
      sol_cell_set_add (&open, cell);
  sol_ground_shun (&seats, &marches);
  shun_tower (court, &seats, START_FROM_TOWER);
  sol_ground_steps (&worth, &home, &land);
  sol_ground_steps (&from_dark, &court->dark, &land);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    worth.at[i] = -2 * abs (worth.at[i] - START_FROM_HOME) - from_dark.at[i];
  seats = sol_ground_top (&seats, &worth, sol_cell_set_count (&seats) / 3 + 1);
  sol_ground_prefer (&seats, &open);
  prefer_terrain (court, &seats, SOL_TERRAIN_TOWER);
  prefer_terrain (court, &seats, SOL_TERRAIN_HENGE);
  return sol_ground_any (court->work, &seats);
}

static SolCell
choose_seat (Court *court, SolRace race)
{
  const SolCell home = court->work->world->places[SOL_PLACE_HOME_CITADEL].at;
  SolCellSet seats = court->vacant, roomy = { 0 };

  if (race == SOL_RACE_FREE && sol_cell_set_has (&seats, home))
    return home;
  if (race != SOL_RACE_SKULKRIN)
    sol_ground_shun (&seats, &court->dark);
  if (race >= SOL_RACE_WISE)
    shun_tower (court, &seats, DESTROYER_FROM_TOWER);
  SOL_FOR_CELLS (cell, &seats)
    if (SOL_GRID (&court->room, cell) > 4)
      sol_cell_set_add (&roomy, cell);
  sol_ground_prefer (&seats, &roomy);
  prefer_terrain (court, &seats, folks[race].haunts[0]);
  prefer_terrain (court, &seats, folks[race].haunts[1]);
  prefer_terrain (court, &seats, SOL_TERRAIN_VILLAGE);
  seats = sol_ground_top (&seats, &court->room, sol_cell_set_count (&seats) / 3 + 1);
  return sol_ground_any (court->work, &seats);
}

/* He looks over the most open ground. That is no clue to where anything is in a secret world. */
static SolDirection
choose_facing (const SolWork *work, SolCell at)
{
  SolDirection best = SOL_NORTH;

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    if (sol_ground_count_clear (work->world, at, way, VIEW)
        > sol_ground_count_clear (work->world, at, best, VIEW))
      best = way;
  return best;
}

static guint8
vary (SolWork *work, int usual, int percent)
{
  return (guint8) sol_work_between (work, usual - usual * percent / 100,
                                    usual + usual * percent / 100);
}

static void
make_companion (const Court *court, SolLordRecord *record, guint slot)
{
  record->at = court->start;
  record->life = companions[slot].life;
  record->strength = companions[slot].strength;
  record->boldness = companions[slot].boldness;
  record->recruits = companions[slot].recruits;
}

/* A stronghold's garrison is of its lord's race, so that he can draw on it. */
static void
make_vassal (Court *court, SolLordRecord *record)
{
  SolWork *work = court->work;
  const Folk *folk = &folks[record->race];
  const int place = sol_scenario_stronghold_at (work->world, record->at);
  const bool great = sol_scenario_terrain (work->world, record->at) == SOL_TERRAIN_CITADEL;
  const bool near = SOL_GRID (&court->from_start, record->at) <= court->near;

  record->life = vary (work, folk->mettle.life, 15);
  record->strength = vary (work, folk->mettle.strength, 25);
  record->boldness = vary (work, folk->mettle.boldness + 8 * great, 15);
  record->recruits = folk->mettle.recruits | (great ? KEY_TARG : 0);
  record->recruited_by = near ? folk->near_key : folk->far_key;
  record->armies[SOL_ARM_RIDERS].size =
      (guint8) (10 * (vary (work, folk->riders, 25) + 2 * (great && folk->warriors != 0)));
  record->armies[SOL_ARM_WARRIORS].size =
      (guint8) (10 * (vary (work, folk->warriors, 30) + 4 * (great && folk->warriors != 0)));
  if (place >= 0 && record->race < SOL_N_GARRISON_RACES)
    work->world->places[place].race = record->race;
}

/* He takes the name of the land, or if another has it, a new one for his seat alone. */
static void
name_lord (SolWork *work, SolLord *lord)
{
  SolScenario *world = work->world;
  guint domain = sol_scenario_get (world, SOL_LAYER_DOMAIN, lord->record.at);
  const guint spare = sol_domain_find_free (world);

  if ((domain == 0 || sol_domain_lords (world, domain) != 0) && spare != 0)
    {
      domain = spare;
      sol_scenario_set (world, SOL_LAYER_DOMAIN, lord->record.at, (guint8) domain);
      sol_scenario_set (world, SOL_LAYER_SEPARATOR, lord->record.at, 0);
    }
  for (guint other = 1;
       other < SOL_N_DOMAINS && (domain == 0 || sol_domain_lords (world, domain) != 0); other++)
    {
      domain = other;
      lord->record.title = SOL_TITLE_LORD;
    }
  lord->record.word = (guint8) domain;
  if (world->domains[domain].name[0] == '\0')
    sol_coin_name (work, domain,
                   lord->record.race == SOL_RACE_FEY ? SOL_TONGUE_FEY : SOL_TONGUE_FREE, 0);
}

/* The nearest lord whom no chain reaches answers to the Moonprince, until none is left. */
static void
mend_chains (Court *court, guint32 made)
{
  SolLord *lords = court->work->world->lords;

  while ((made &= ~sol_recruiting_within_reach (court->work->world)) != 0)
    {
      const guint8 keys = lords[SOL_LORD_MOONPRINCE].record.recruits;
      guint nearest = (guint) g_bit_nth_lsf (made, -1);

      for (guint slot = nearest; slot < SOL_N_LORDS; slot++)
        if ((made >> slot & 1) != 0
            && SOL_GRID (&court->from_start, lords[slot].record.at)
                   < SOL_GRID (&court->from_start, lords[nearest].record.at))
          nearest = slot;

      SolLordRecord *record = &lords[nearest].record;
      const guint8 usual = folks[record->race].near_key;
      record->recruited_by |= (keys & usual) != 0 ? usual : keys & -keys;
      made &= ~(1U << nearest);
    }
}

/* An author has made a lord his own if he has seated him in a feature, or changed more than where
 * he stands and which land he is named after. */
static bool
is_authors (const SolScenario *world, const SolLord *lord, const SolLord *stock)
{
  const SolTerrain terrain = sol_scenario_terrain (world, lord->record.at);
  SolLordRecord record = stock->record;

  if (terrain == SOL_TERRAIN_WASTES)
    return false;
  if (sol_terrain_is_feature (terrain) && !sol_cell_equal (lord->record.at, record.at))
    return true;
  record.at = lord->record.at;
  record.word = lord->record.word;
  return memcmp (&record, &lord->record, sizeof record) != 0
         || !g_str_equal (lord->name, stock->name);
}

/* Takes the lords to be made out of play, and returns one bit for each. */
static guint32
dismiss (Court *court, const SolScenario *classic)
{
  SolScenario *world = court->work->world;
  guint32 slots = 0;

  for (guint slot = 0; slot < SOL_N_LORDS; slot++)
    {
      SolLord *lord = &world->lords[slot];

      if (lord->unused
          || (sol_cell_set_has (&court->work->within, lord->record.at)
              && !is_authors (world, lord, &classic->lords[slot])))
        {
          lord->unused = true;
          slots |= 1U << slot;
        }
      else
        seat (court, lord->record.at);
    }
  return slots;
}

/* A Moonprince who stays is joined by his companions, if he is in the selection. */
static void
set_out (Court *court)
{
  const SolScenario *world = court->work->world;
  const SolLord *moonprince = &world->lords[SOL_LORD_MOONPRINCE];
  const SolCellSet land = sol_scenario_land (world);

  court->start =
      !moonprince->unused && sol_cell_set_has (&court->work->within, moonprince->record.at)
          ? moonprince->record.at
          : choose_start (court);

  const SolCellSet start =
      sol_ground_only (moonprince->unused ? court->start : moonprince->record.at);
  sol_ground_steps (&court->from_start, &start, &land);
  court->near = sol_work_between (court->work, 15, 20);
  seat (court, court->start);
}

bool
sol_stage_lords (SolWork *work, GError **error)
{
  g_autoptr (SolScenario) classic = sol_scenario_new ();
  Court court = { .work = work, .dark = sol_ground_dark_side (work->world) };

  sol_ground_fill (&court.room, SOL_FAR);
  find_vacant (&court);

  const guint32 slots = dismiss (&court, classic);
  if (slots == 0)
    return true;
  if (sol_cell_set_count (&court.vacant) <= (guint) __builtin_popcount (slots))
    return sol_work_fail (error, _ ("There is too little free land here to seat the lords."));
  set_out (&court);
  for (guint slot = 0; slot < SOL_N_LORDS; slot++)
    {
      SolLord lord = classic->lords[slot];

      if ((slots >> slot & 1) == 0)
        continue;
      if (slot < SOL_N_COMPANIONS)
        make_companion (&court, &lord.record, slot);
      else
        {
          lord.record.at = choose_seat (&court, lord.record.race);
          seat (&court, lord.record.at);
          make_vassal (&court, &lord.record);
        }
      lord.record.facing = (guint8) choose_facing (work, lord.record.at);
      if (lord.name[0] == '\0')
        name_lord (work, &lord);
      work->world->lords[slot] = lord;
    }
  mend_chains (&court, slots);
  return true;
}
