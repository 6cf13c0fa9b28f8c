/* Shares the land out in domains, and names them. Each grows from a seat; Fix Naming then runs the
 * borders along mountains and forests, and sets the separators. */
#include "engine/generate/work.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/namesakes.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/classic.h"

enum
{
  CELLS_A_DOMAIN = 40,
  LEAST_MASS = 16, /* cells of a forest or a range that has a name to itself */
  MOST_MASS = 90,
};

typedef struct
{
  SolWork *work;
  SolCellSet unclaimed, dark;
  SolCellSet seats; /* of lords, each of whom has the land nearest to him */
  SolGrid room;
  guint left; /* domains that may still be founded */
  guint n_founded;
  struct
  {
    guint8 domain;
    SolTongue tongue;
  } founded[SOL_N_DOMAINS];
} Atlas;

static bool
is_named_here (const SolWork *work, const SolLord *lord)
{
  return !lord->unused && lord->name[0] == '\0'
         && sol_cell_set_has (&work->within, lord->record.at);
}

/* Returns how many domains that leaves free. */
static guint
forget_names (SolWork *work)
{
  SolScenario *world = work->world;
  guint counts[SOL_N_DOMAINS], spare = 0;

  sol_ground_paint (work, SOL_LAYER_DOMAIN, &work->within, 0);
  sol_ground_paint (work, SOL_LAYER_SEPARATOR, &work->within, 0);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (is_named_here (work, &world->lords[i]))
      world->lords[i].record.word = 0;
  sol_domains_count_cells (world, counts);
  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    if (counts[domain] == 0 && sol_domain_lords (world, domain) == 0)
      {
        world->domains[domain] = (SolDomain){ 0 };
        spare++;
      }
  return spare;
}

/* A seat in a forest or a range has all of it, unless it is vast; any other, the land beside it. */
static SolCellSet
find_heartland (const Atlas *atlas, SolCell seat)
{
  const SolScenario *world = atlas->work->world;
  const SolTerrain terrain = sol_scenario_terrain (world, seat);
  const bool mass = terrain == SOL_TERRAIN_FOREST || terrain == SOL_TERRAIN_MOUNTAINS;
  SolCellSet open = sol_ground_open (atlas->work, mass ? terrain : SOL_TERRAIN_PLAINS);
  SolCellSet heart = sol_ground_only (seat);

  sol_cell_set_intersect (&open, &atlas->unclaimed);
  SOL_FOR_CELLS (rival, &atlas->seats)
    if (mass && sol_scenario_terrain (world, rival) == terrain)
      SOL_FOR_CELLS (cell, &open)
        if (sol_cell_distance (cell, rival) < sol_cell_distance (cell, seat))
          sol_cell_set_remove (&open, cell);
  sol_cell_set_add (&open, seat);
  for (guint i = 0; i < (mass ? 20U : 1U) && sol_cell_set_count (&heart) < MOST_MASS; i++)
    {
      sol_cell_set_grow (&heart);
      sol_cell_set_intersect (&heart, &open);
    }
  return heart;
}

static SolTongue
choose_tongue (const Atlas *atlas, SolCell seat)
{
  const SolScenario *world = atlas->work->world;

  if (sol_cell_equal (seat, world->lake))
    return SOL_TONGUE_FEY;
  if (sol_cell_equal (seat, world->tower) || sol_cell_set_has (&atlas->dark, seat))
    return SOL_TONGUE_DARK;
  return sol_scenario_terrain (world, seat) == SOL_TERRAIN_FOREST ? SOL_TONGUE_FEY
                                                                  : SOL_TONGUE_FREE;
}

/* Returns the new domain, or 0. */
static guint8
found (Atlas *atlas, SolCell seat)
{
  SolWork *work = atlas->work;
  const guint8 domain = (guint8) sol_domain_find_free (work->world);

  if (domain == 0 || atlas->left == 0 || !sol_cell_set_has (&work->within, seat))
    return 0;

  const SolCellSet heart = find_heartland (atlas, seat);
  sol_ground_paint (work, SOL_LAYER_DOMAIN, &heart, domain);
  sol_cell_set_subtract (&atlas->unclaimed, &heart);
  sol_ground_crowd (&atlas->room, seat);
  atlas->founded[atlas->n_founded].domain = domain;
  atlas->founded[atlas->n_founded++].tongue = choose_tongue (atlas, seat);
  atlas->left--;
  return domain;
}

static void
found_if_unclaimed (Atlas *atlas, SolCell seat)
{
  if (sol_cell_set_has (&atlas->unclaimed, seat))
    found (atlas, seat);
}

/* A lord for whom no domain is left keeps the name that he had. */
static void
found_for_lords (Atlas *atlas, const guint8 *old_words)
{
  SolScenario *world = atlas->work->world;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (is_named_here (atlas->work, &world->lords[i]))
      sol_cell_set_add (&atlas->seats, world->lords[i].record.at);
  sol_cell_set_subtract (&atlas->unclaimed, &atlas->seats);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (is_named_here (atlas->work, &world->lords[i]))
      {
        const guint8 domain = found (atlas, world->lords[i].record.at);

        world->lords[i].record.word = domain != 0 ? domain : old_words[i];
      }
  atlas->seats = (SolCellSet){ 0 };
}

/* The greatest masses of a terrain are named first. */
static void
found_in_masses (Atlas *atlas, SolTerrain terrain, guint most)
{
  SolCellSet rest = sol_ground_open (atlas->work, terrain);

  for (; most > 0; most--)
    {
      sol_cell_set_intersect (&rest, &atlas->unclaimed);

      const SolCellSet mass = sol_ground_greatest_mass (&rest);
      if (sol_cell_set_count (&mass) < LEAST_MASS)
        return;
      found (atlas, sol_ground_any (atlas->work, &mass));
    }
}

static void
found_in_gaps (Atlas *atlas, guint count)
{
  const SolCellSet land = sol_scenario_land (atlas->work->world);
  SolCellSet open = sol_ground_open (atlas->work, SOL_TERRAIN_PLAINS), inland = { 0 };
  const SolCellSet keeps = sol_ground_open (atlas->work, SOL_TERRAIN_KEEP);

  sol_cell_set_unite (&open, &keeps);
  SOL_FOR_CELLS (cell, &open)
    if (sol_ground_count_beside (&land, cell) == SOL_N_DIRECTIONS)
      sol_cell_set_add (&inland, cell);
  while (atlas->n_founded < count)
    {
      SolCellSet seats = atlas->unclaimed;

      sol_ground_prefer (&seats, &inland);
      if (found (atlas, sol_ground_best (&seats, &atlas->room)) == 0)
        return;
    }
}

static void
found_domains (Atlas *atlas, const guint8 *old_words)
{
  const SolScenario *world = atlas->work->world;
  const SolCellSet citadels = sol_ground_open (atlas->work, SOL_TERRAIN_CITADEL);
  const guint wanted = sol_cell_set_count (&atlas->unclaimed) / CELLS_A_DOMAIN + 1;

  found_for_lords (atlas, old_words);
  found_if_unclaimed (atlas, world->tower);
  found_if_unclaimed (atlas, world->lake);
  SOL_FOR_CELLS (cell, &citadels)
    found_if_unclaimed (atlas, cell);
  if (!world->lords[SOL_LORD_MOONPRINCE].unused)
    found_if_unclaimed (atlas, world->lords[SOL_LORD_MOONPRINCE].record.at);
  found_in_masses (atlas, SOL_TERRAIN_FOREST, atlas->left / 4);
  found_in_masses (atlas, SOL_TERRAIN_MOUNTAINS, atlas->left / 3);
  found_in_gaps (atlas, MAX (wanted, atlas->n_founded * 5 / 4));
}

/* A cell that the selection has cut off from its domain gets back a neighbour. */
static void
rejoin_strays (SolWork *work)
{
  SolScenario *world = work->world;
  SolCellSet rim = sol_ground_around (&work->within, 1);

  sol_cell_set_subtract (&rim, &work->within);
  SOL_FOR_CELLS (cell, &rim)
    for (SolDirection way = 0; way < SOL_N_DIRECTIONS && sol_naming_stray_host (world, cell) != 0;
         way++)
      {
        const SolCell beside = sol_cell_step (cell, way);
        const SolTerrain terrain = sol_scenario_terrain (world, beside);

        if (sol_cell_set_has (&work->within, beside) && terrain != SOL_TERRAIN_WASTES
            && !sol_terrain_is_feature (terrain))
          sol_scenario_set (world, SOL_LAYER_DOMAIN, beside,
                            sol_scenario_get (world, SOL_LAYER_DOMAIN, cell));
      }
}

static void
number_like (SolScenario *world, SolCell cell, const SolScenario *classic, SolCell model)
{
  const guint domain = sol_scenario_get (world, SOL_LAYER_DOMAIN, cell);

  if (domain != 0)
    sol_domain_renumber (world, domain, sol_scenario_get (classic, SOL_LAYER_DOMAIN, model));
}

/* A bare image shows the names of 1984, and the game then tells of Lake Mirrow, Ushgarak and
 * Xajorkith. With their numbers, those are the right places. */
static void
number_landmarks (SolScenario *world)
{
  static const guint8 citadels[] = { SOL_PLACE_DARK_CITADEL, SOL_PLACE_HOME_CITADEL };
  g_autoptr (SolScenario) classic = sol_scenario_new ();

  number_like (world, world->tower, classic, classic->tower);
  number_like (world, world->lake, classic, classic->lake);
  for (guint i = 0; i < G_N_ELEMENTS (citadels); i++)
    number_like (world, world->places[citadels[i]].at, classic, classic->places[citadels[i]].at);
}

bool
sol_stage_names (SolWork *work, GError **error)
{
  SolScenario *world = work->world;
  Atlas atlas = { .work = work,
                  .unclaimed = sol_ground_open_land (work),
                  .dark = sol_ground_dark_side (world) };
  guint8 old_words[SOL_N_LORDS];

  for (guint i = 0; i < SOL_N_LORDS; i++)
    old_words[i] = world->lords[i].record.word;

  const guint spare = forget_names (work);
  const guint used = MIN (sol_dictionary_use (world).letters, SOL_DICTIONARY_LETTERS);
  atlas.left = MIN (spare, (SOL_DICTIONARY_LETTERS - used + SOL_USUAL_NAME - SOL_SHORT_NAME)
                               / SOL_USUAL_NAME);
  if (atlas.left == 0)
    return sol_work_fail (
        error,
        _ ("No domain, or no room in the dictionary, is left for a new name. Select whole domains, or merge some."));
  sol_ground_fill (&atlas.room, SOL_FAR);
  found_domains (&atlas, old_words);
  for (guint i = 0; i < atlas.n_founded; i++)
    sol_coin_name (work, atlas.founded[i].domain, atlas.founded[i].tongue, atlas.n_founded - 1 - i);
  sol_naming_fix (world, &work->within);
  rejoin_strays (work);
  if (work->from_nothing)
    number_landmarks (world);
  return true;
}
