/* Who is on a cell, and the counts that save asking. */
#include "engine/play/internal.h"
#include "engine/play/lanes.h"

SolCellFacts
sol_board_survey (const SolImage *image, SolCell cell)
{
  SolCellFacts facts = { 0 };

#pragma GCC unroll 8
  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      const SolTerrain terrain = sol_image_terrain (image, sol_cell_step (cell, direction));
      const bool walkable = terrain != SOL_TERRAIN_WASTES;

      facts.walkable |= (guint8) (walkable << direction);
      facts.easy |= (guint8) ((walkable & !sol_terrain_is_rough (terrain)) << direction);
    }
  return facts;
}

static void
count (SolGame *game, SolCell cell, SolSide side, int armies)
{
  if (sol_cell_is_on_map (cell))
    game->cells[sol_cell_index (cell)].armies[side] += (guint8) armies;
}

void
sol_board_init (SolGame *game)
{
  const SolImage *image = &game->image;
  SolCellSet garrisoned = { 0 };

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      game->cells[i] = sol_board_survey (image, sol_cell_from_index (i));
      if (image->domains[i] & SOL_DOMAIN_MARK)
        sol_cell_set_add (&game->marks, sol_cell_from_index (i));
    }
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (image->garrisons[i].size != 0 && !sol_cell_set_has (&garrisoned, image->places[i].at))
      {
        sol_cell_set_add (&garrisoned, image->places[i].at);
        count (game, image->places[i].at, sol_garrison_side (image->garrisons[i]), 1);
      }
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    count (game, sol_regiment_cell (image->regiments[i]), SOL_SIDE_DARK,
           image->regiments[i].size != 0);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    count (game, image->lords[i].at, sol_game_side (game, i),
           (int) sol_lord_count_armies (&image->lords[i]));
}

G_STATIC_ASSERT (sizeof (SolPlaceRecord) == 4 && sizeof (SolRegimentRecord) == 4);

/* Bit i says whether record i starts with a cell's two bytes, under a mask. There are up to
 * SOL_N_LANES records, of four bytes each. */
static inline guint64
find_on_cell (const void *records, guint count, SolCell mask, SolCell cell)
{
  const guint32 mask_word = GUINT32_TO_LE (mask.x + 256U * mask.y);
  const guint32 cell_word = GUINT32_TO_LE (cell.x + 256U * cell.y);
  guint8 differs[SOL_N_LANES];

  memset (differs, 1, sizeof differs);
  for (gsize i = 0; i < count; i++)
    {
      guint32 word;

      memcpy (&word, (const guint8 *) records + i * sizeof word, sizeof word);
      differs[i] = (word & mask_word) != cell_word;
    }
  return sol_lanes_find_below (differs, 1);
}

int
sol_game_garrison_at (const SolGame *game, SolCell cell)
{
#pragma GCC unroll 2
  for (guint first = 0; first < SOL_N_PLACES; first += SOL_N_LANES)
    for (guint64 found =
             find_on_cell (&game->image.places[first], MIN (SOL_N_LANES, SOL_N_PLACES - first),
                           sol_cell (G_MAXUINT8, G_MAXUINT8), cell);
         found != 0; found &= found - 1)
      {
        const guint i = first + (guint) __builtin_ctzll (found);

        if (i < SOL_N_GARRISONS && game->image.garrisons[i].size != 0)
          return (int) i;
      }
  return -1;
}

static void
enlist (SolMuster *muster, SolSide side, SolForceKind kind, guint index, SolArm arm, guint8 size)
{
  if (size != 0)
    muster->forces[side][muster->n_forces[side]++] = (SolForce){
      .kind = (guint8) kind,
      .index = (guint8) index,
      .arm = (guint8) arm,
      .size = size,
      .left = size,
    };
}

static void
enlist_regiments (const SolImage *image, SolCell cell, SolMuster *muster)
{
  const SolCell mask = sol_cell (SOL_REGIMENT_X_MASK, SOL_REGIMENT_Y_MASK);

#pragma GCC unroll 2
  for (guint first = 0; first < SOL_N_REGIMENTS; first += SOL_N_LANES)
    for (guint64 found = find_on_cell (&image->regiments[first], SOL_N_LANES, mask, cell);
         found != 0; found &= found - 1)
      {
        const guint i = first + (guint) __builtin_ctzll (found);

        enlist (muster, SOL_SIDE_DARK, SOL_FORCE_REGIMENT, i,
                sol_regiment_arm (image->regiments[i]), image->regiments[i].size);
      }
}

void
sol_game_muster (const SolGame *game, SolCell cell, SolMuster *muster)
{
  const SolImage *image = &game->image;

  muster->n_forces[SOL_SIDE_FREE] = muster->n_forces[SOL_SIDE_DARK] = 0;
  muster->lords = 0;
  muster->garrison = sol_game_garrison_at (game, cell);
  if (muster->garrison >= 0)
    {
      const SolGarrisonRecord garrison = image->garrisons[muster->garrison];

      enlist (muster, sol_garrison_side (garrison), SOL_FORCE_GARRISON, (guint) muster->garrison,
              sol_garrison_arm (garrison), garrison.size);
    }
  enlist_regiments (image, cell, muster);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_cell_equal (image->lords[i].at, cell) && sol_lord_is_present (&image->lords[i]))
      {
        muster->lords |= 1U << i;
        for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
          enlist (muster, sol_game_side (game, i), SOL_FORCE_LORD, i, arm,
                  image->lords[i].armies[arm].size);
      }
}

void
sol_board_recount (SolGame *game, SolCell cell)
{
  SolMuster muster;

  if (!sol_cell_is_on_map (cell))
    return;
  sol_game_muster (game, cell, &muster);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    game->cells[sol_cell_index (cell)].armies[side] = (guint8) muster.n_forces[side];
}

void
sol_board_move_lord (SolGame *game, guint lord, SolCell to)
{
  SolLordRecord *record = &game->image.lords[lord];
  const SolCell ends[] = { record->at, to };
  const int armies = (int) sol_lord_count_armies (record);

  count (game, record->at, sol_game_side (game, lord), -armies);
  count (game, to, sol_game_side (game, lord), armies);
  record->at = to;
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (sol_cell_is_on_map (ends[i]))
      sol_board_refresh (game, sol_cell_index (ends[i]));
}

void
sol_board_set_object (SolGame *game, SolCell cell, guint object)
{
  if (sol_cell_is_on_map (cell))
    game->image.land[sol_cell_index (cell)] =
        (guint8) (sol_image_terrain (&game->image, cell) | object << SOL_OBJECT_SHIFT);
}
