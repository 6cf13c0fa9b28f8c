/* The scenario value: finding things in it, and the edits that must keep references right. */
#include "engine/world/scenario.h"

#include <string.h>

void
sol_scenario_clear (SolScenario *scenario)
{
  memset (scenario, 0, sizeof *scenario);
  memset (scenario->layers[SOL_LAYER_TERRAIN], SOL_TERRAIN_PLAINS, SOL_N_CELLS);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      sol_lord_record_init (&scenario->lords[lord].record, SOL_RACE_FREE, sol_cell (0, 1));
      scenario->lords[lord].unused = true;
    }
  scenario->tower = scenario->lake = sol_cell (0, 1);
}

void
sol_lord_record_init (SolLordRecord *record, SolRace race, SolCell at)
{
  const bool horse = sol_race_rides ((guint8) race);

  *record = (SolLordRecord){
    .at = at,
    .time = SOL_DAWN,
    .word = 1,
    .title = SOL_TITLE_LORD,
    .figure = sol_race_figure ((guint8) race, horse),
    .armies = { { .energy = 100 }, { .energy = 100 } },
    .outcome = SOL_OUTCOME_NONE,
    .life = 180,
    .energy = 100,
    .strength = 16,
    .boldness = 72,
    .race = (guint8) race,
    .horse = horse,
  };
}

SolScenario *
sol_scenario_copy (const SolScenario *scenario)
{
  return g_memdup2 (scenario, sizeof *scenario);
}

bool
sol_scenario_equal (const SolScenario *a, const SolScenario *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

guint
sol_layer_n_values (SolLayer layer)
{
  static const guint8 counts[SOL_N_LAYERS] = { SOL_N_TERRAINS, SOL_N_OBJECTS, SOL_N_DOMAINS, 2, 2 };

  return counts[layer];
}

bool
sol_layer_allows (SolLayer layer, guint value)
{
  return value < sol_layer_n_values (layer)
         && !(layer == SOL_LAYER_TERRAIN && value == SOL_TERRAIN_ARMY);
}

guint8
sol_layer_blank (SolLayer layer)
{
  return layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_PLAINS : 0;
}

void
sol_scenario_find (const SolScenario *scenario, SolLayer layer, guint8 value, SolCellSet *cells)
{
  for (guint row = 0; row < SOL_HEIGHT; row++)
    {
      const guint8 *values = scenario->layers[layer] + row * SOL_WIDTH;
      guint64 bits = 0;

      for (guint x = 0; x < SOL_WIDTH; x++)
        bits |= (guint64) (values[x] == value) << x;
      cells->rows[row] = bits;
    }
}

SolCellSet
sol_scenario_land (const SolScenario *scenario)
{
  SolCellSet land;

  sol_scenario_find (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_WASTES, &land);
  sol_cell_set_invert (&land);
  return land;
}

guint
sol_piece_capacity (SolPieceKind kind)
{
  static const guint capacities[SOL_N_PIECE_KINDS] = {
    [SOL_PIECE_LORD] = SOL_N_LORDS,
    [SOL_PIECE_PLACE] = SOL_N_PLACES,
    [SOL_PIECE_REGIMENT] = SOL_N_REGIMENTS,
    [SOL_PIECE_TOWER] = 1,
    [SOL_PIECE_LAKE] = 1,
    [SOL_PIECE_RELIC] = SOL_N_RELICS,
  };
  return capacities[kind];
}

static const SolCell *
position (const SolScenario *scenario, SolPiece piece)
{
  const guint i = piece.index;

  switch (piece.kind)
    {
    case SOL_PIECE_LORD:
      return scenario->lords[i].unused ? NULL : &scenario->lords[i].record.at;
    case SOL_PIECE_PLACE:
      return scenario->places[i].used ? &scenario->places[i].at : NULL;
    case SOL_PIECE_REGIMENT:
      return scenario->regiments[i].size != 0 ? &scenario->regiments[i].at : NULL;
    case SOL_PIECE_TOWER:
      return &scenario->tower;
    case SOL_PIECE_LAKE:
      return &scenario->lake;
    case SOL_PIECE_RELIC:
      return scenario->relics[i].state == SOL_RELIC_LYING ? &scenario->relics[i].at : NULL;
    default:
      return NULL;
    }
}

bool
sol_scenario_locate (const SolScenario *scenario, SolPiece piece, SolCell *cell)
{
  const SolCell *at =
      piece.index < sol_piece_capacity (piece.kind) ? position (scenario, piece) : NULL;

  if (at != NULL && cell != NULL)
    *cell = *at;
  return at != NULL;
}

int
sol_scenario_stronghold_at (const SolScenario *scenario, SolCell cell)
{
  int empty = -1;

  for (int i = 0; i < SOL_N_GARRISONS; i++)
    {
      const SolPlace *place = &scenario->places[i];

      if (!place->used || !sol_cell_equal (place->at, cell))
        continue;
      if (place->size != 0)
        return i;
      if (empty < 0)
        empty = i;
    }
  return empty;
}

void
sol_scenario_find_armies (const SolScenario *scenario, SolCellSet *cells)
{
  *cells = (SolCellSet){ 0 };
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (scenario->places[i].used && scenario->places[i].size != 0)
      sol_cell_set_add (cells, scenario->places[i].at);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (scenario->regiments[i].size != 0)
      sol_cell_set_add (cells, scenario->regiments[i].at);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && sol_lord_count_armies (&scenario->lords[i].record) != 0)
      sol_cell_set_add (cells, scenario->lords[i].record.at);
}

static void
swap_reference (guint8 *reference, guint a, guint b)
{
  if (*reference == a || *reference == b)
    *reference = (guint8) (a + b - *reference);
}

void
sol_scenario_swap_lords (SolScenario *scenario, guint a, guint b)
{
  const SolLord held = scenario->lords[a];

  scenario->lords[a] = scenario->lords[b];
  scenario->lords[b] = held;
  swap_reference (&scenario->current_lord, a, b);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (scenario->regiments[i].order == SOL_ORDER_HUNT && scenario->regiments[i].size != 0)
      swap_reference (&scenario->regiments[i].target, a, b);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolWill *will = &scenario->lords[i].will;

      if (will->has_liege)
        swap_reference (&will->liege, a, b);
      if (will->has_foe)
        swap_reference (&will->foe, a, b);
    }
  for (guint i = 0; i < SOL_N_RELICS; i++)
    if (scenario->relics[i].state == SOL_RELIC_HELD)
      swap_reference (&scenario->relics[i].holder, a, b);
}

void
sol_scenario_swap_places (SolScenario *scenario, guint a, guint b)
{
  const SolPlace held = scenario->places[a];

  scenario->places[a] = scenario->places[b];
  scenario->places[b] = held;
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (scenario->places[i].used)
      {
        swap_reference (&scenario->places[i].left, a, b);
        swap_reference (&scenario->places[i].right, a, b);
      }
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (sol_order_targets_place (scenario->regiments[i].order) && scenario->regiments[i].size != 0)
      swap_reference (&scenario->regiments[i].target, a, b);
}

static void
drop_touched_markers (const SolScenario *before, SolScenario *after, SolCellSet *markers)
{
  SolCellSet were;
  SolCellSet are;

  if (sol_cell_set_is_empty (markers))
    return;
  sol_scenario_find_armies (before, &were);
  sol_scenario_find_armies (after, &are);
  SOL_FOR_CELLS (cell, markers)
    if (sol_cell_set_has (&were, cell) != sol_cell_set_has (&are, cell)
        || sol_scenario_terrain (before, cell) != sol_scenario_terrain (after, cell))
      sol_cell_set_remove (markers, cell);
}

void
sol_scenario_settle (const SolScenario *before, SolScenario *after)
{
  drop_touched_markers (before, after, &after->leftovers.stale_markers);
  drop_touched_markers (before, after, &after->leftovers.missing_markers);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *was = &before->lords[i].record;
      SolLordRecord *is = &after->lords[i].record;

      if (is->figure == was->figure && (is->race != was->race || is->horse != was->horse))
        is->figure = sol_race_figure (is->race, is->horse != 0);
    }
}
