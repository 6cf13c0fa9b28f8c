/* Grows islands in the frozen waste, by the method of A&B's Last Battle Map Generator, as Vitaly
 * Buzov described it in 1998. */
#include "engine/generate/work.h"

#include "engine/edit/armies/pieces.h"

enum
{
  START_TRIES = 255,
  BEND_PERCENT = 22, /* of a shape line, at each step */
  ROUNDING = 9,      /* of the map's corners, in cells */
};

typedef struct
{
  SolWork *work;
  SolCellSet sea; /* where land may still rise */
  SolCellSet island;
} Growth;

/* Lines step by the cells' sides, so an island is all of a piece. One that meets a strait waits. */
static void
extend (Growth *growth, SolCell *tip, SolDirection way)
{
  const SolCell next = sol_cell_step (*tip, way);

  if (sol_cell_set_has (&growth->sea, next))
    {
      *tip = next;
      sol_cell_set_add (&growth->island, next);
    }
}

/* A broken line: it holds a heading, and now and then bends by one point. */
static void
draw_shape_line (Growth *growth, SolCell tip, guint heading)
{
  SolWork *work = growth->work;

  for (guint left = sol_work_draw (work, SOL_KNOB_SHAPE_LENGTH); left > 0; left--)
    {
      if (sol_work_chance (work, BEND_PERCENT))
        heading += sol_work_chance (work, 50) ? 1 : SOL_N_DIRECTIONS - 1;
      extend (growth, &tip, (heading + sol_work_chance (work, 50)) & 6);
    }
}

/* The gaps that a step leaves between the lines would be filled by later corrections, so all but
 * one in `step` of them are kept as lakes. */
static void
keep_lakes (Growth *growth, guint step)
{
  SolCellSet gaps = sol_ground_around (&growth->island, 1);

  sol_cell_set_subtract (&gaps, &growth->island);
  SOL_FOR_CELLS (gap, &gaps)
    if (sol_ground_count_beside (&growth->island, gap) >= SOL_N_DIRECTIONS - 1
        && sol_random_below (&growth->work->random, step) != 0)
      sol_cell_set_remove (&growth->sea, gap);
}

static void
correct_shape (Growth *growth)
{
  SolWork *work = growth->work;
  const SolCellSet points = growth->island;
  const guint step = sol_work_draw (work, SOL_KNOB_CORRECTION_STEP);
  guint count = 0;

  SOL_FOR_CELLS (point, &points)
    if (count++ % step == 0)
      {
        SolCell tip = point;

        for (guint left = sol_work_draw (work, SOL_KNOB_CORRECTION_LENGTH); left > 0; left--)
          extend (growth, &tip, sol_random_byte (&work->random) & 6);
      }
  if (step > 1)
    keep_lakes (growth, step);
}

/* Closes all that is less than `width` from the island, by the game's distance. So at 2 islands may
 * meet at a corner, and at 3 they may not. */
static void
surround_with_strait (Growth *growth, guint width)
{
  SolCellSet closed = growth->island;

  for (guint i = 1; i < width; i++)
    {
      const SolCellSet inner = closed;

      SOL_FOR_CELLS (cell, &inner)
        for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way += 2)
          sol_cell_set_add (&closed, sol_cell_step (cell, way));
    }
  sol_cell_set_subtract (&growth->sea, &closed);
}

static bool
show (Growth *growth, GError **error)
{
  sol_ground_paint (growth->work, SOL_LAYER_TERRAIN, &growth->island, SOL_TERRAIN_PLAINS);
  return sol_work_show (growth->work, error);
}

static bool
grow_island (Growth *growth, SolCell start, GError **error)
{
  SolWork *work = growth->work;

  growth->island = sol_ground_only (start);
  for (guint left = sol_work_draw (work, SOL_KNOB_SHAPE_LINES); left > 0; left--)
    draw_shape_line (growth, start, sol_random_byte (&work->random));
  for (guint left = sol_work_draw (work, SOL_KNOB_CORRECTIONS); left > 0; left--)
    {
      if (!show (growth, error))
        return false;
      correct_shape (growth);
    }
  surround_with_strait (growth, sol_work_draw (work, SOL_KNOB_STRAITS));
  return show (growth, error);
}

/* A lone island is first sought in the middle third, lest half of it be off the map. */
static bool
find_start (Growth *growth, bool lone, SolCell *start)
{
  SolCell first, last;

  sol_cell_set_bounds (&growth->work->within, &first, &last);
  for (guint i = 0; i < START_TRIES; i++)
    {
      const bool middle = lone && i == 0;
      const int inset_x = middle * (last.x - first.x) / 3,
                inset_y = middle * (last.y - first.y) / 3;
      const int x = sol_work_between (growth->work, first.x + inset_x, last.x - inset_x);
      const int y = sol_work_between (growth->work, first.y + inset_y, last.y - inset_y);

      *start = sol_cell (x, y);
      if (sol_cell_set_has (&growth->sea, *start))
        return true;
    }
  return false;
}

/* An uneven rim stays frozen, so that no coast is ruled by the map's edge and spare garrisons have
 * a corner to wait in. The same goes for a selection's edge, where there is waste beyond it. */
static SolCellSet
find_sea (SolWork *work)
{
  SolCellSet sea = work->within, beyond = sol_scenario_land (work->world);
  SolGrid noise, from_beyond;

  sol_cell_set_unite (&beyond, &sea);
  sol_cell_set_invert (&beyond);
  sol_ground_steps (&from_beyond, &beyond, &sea);
  sol_ground_noise (work, &noise, 4);
  SOL_FOR_CELLS (cell, &work->within)
    {
      const int across = MIN (cell.x, SOL_WIDTH - 1 - cell.x),
                down = MIN (cell.y - 1, SOL_HEIGHT - cell.y);
      const int rim = SOL_GRID (&noise, cell) * 6 / SOL_NOISE_TOP - 1;

      if (MIN (across, down) < rim || SOL_GRID (&from_beyond, cell) <= rim
          || (across + 1) * (down + 1) < ROUNDING + 3 * rim)
        sol_cell_set_remove (&sea, cell);
    }
  return sea;
}

static void
freeze (SolWork *work)
{
  SolPieceSet pieces;

  sol_pieces_within (work->world, &work->within, &pieces);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&pieces, &piece);)
    if (piece.kind == SOL_PIECE_PLACE || piece.kind == SOL_PIECE_REGIMENT)
      sol_armies_remove (work->world, piece);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (layer != SOL_LAYER_DOMAIN)
      sol_ground_paint (work, layer, &work->within,
                        layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_WASTES : 0);
}

static void
bring_lords_ashore (SolWork *work)
{
  const SolCellSet land = sol_scenario_land (work->world);
  SolGrid nearness;

  for (guint i = 0; i < SOL_N_LORDS && !sol_cell_set_is_empty (&land); i++)
    {
      SolCell *at = &work->world->lords[i].record.at;

      if (work->world->lords[i].unused || !sol_cell_set_has (&work->within, *at))
        continue;
      SOL_FOR_CELLS (cell, &land)
        SOL_GRID (&nearness, cell) = -(int) sol_cell_distance (cell, *at);
      *at = sol_ground_best (&land, &nearness);
    }
}

bool
sol_stage_islands (SolWork *work, GError **error)
{
  Growth growth = { .work = work, .sea = find_sea (work) };
  const guint count = sol_work_draw (work, SOL_KNOB_ISLANDS);
  SolCell start;

  freeze (work);
  for (guint i = 0; i < count && find_start (&growth, count == 1, &start); i++)
    if (!grow_island (&growth, start, error))
      return false;
  bring_lords_ashore (work);
  return true;
}
