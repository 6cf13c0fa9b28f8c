/* Raises mountain ranges, forests and downs on the plains. */
#include "engine/generate/work.h"

enum
{
  ORIGINAL_MOUNTAINS = 881,
  ORIGINAL_FOREST = 589,
  ORIGINAL_DOWNS = 367,
  LEAST_MASS = 4,

  UNIT = 256,         /* parts of a cell */
  HALF_TURN = 17,     /* in turns of SHARP_TURN */
  SHARP_TURN = 12,    /* 64ths of a radian */
  LONGEST_ARM = 19,   /* cells from the middle of a ridge to an end */
  RIDGE_CELLS = 16,   /* to 50 cells of mountains */
  VALLEY_SQUARED = 30 /* the least distance between two ridges */
};

/* Walks a ridge, in UNITs. */
typedef struct
{
  int x, y, dx, dy;
} Pen;

/* The plains that may change: passes stay open, and pieces stay on the ground that they have. */
static SolCellSet
find_plains (const SolWork *work)
{
  SolCellSet plains = sol_ground_open (work, SOL_TERRAIN_PLAINS);
  const SolCellSet occupied = sol_ground_occupied (work->world);

  sol_cell_set_subtract (&plains, &occupied);
  sol_cell_set_subtract (&plains, &work->passes);
  return plains;
}

/* Covers the plains that score highest. Specks are struck out, and the masses grow instead. */
static void
cover (SolWork *work, SolTerrain terrain, guint count, const SolGrid *score)
{
  const SolCellSet plains = find_plains (work);
  SolCellSet rest = sol_ground_top (&plains, score, count), chosen = { 0 }, mass;

  while (sol_ground_take_mass (&rest, &mass))
    if (sol_cell_set_count (&mass) >= MIN (LEAST_MASS, count))
      sol_cell_set_unite (&chosen, &mass);

  SolCellSet fringe = sol_ground_around (&chosen, 1);
  sol_cell_set_intersect (&fringe, &plains);
  sol_cell_set_subtract (&fringe, &chosen);
  fringe = sol_ground_top (&fringe, score, count - sol_cell_set_count (&chosen));
  sol_cell_set_unite (&chosen, &fringe);
  sol_ground_paint (work, SOL_LAYER_TERRAIN, &chosen, (guint8) terrain);
}

/* Adds `percent` of a fresh noise. */
static void
roughen (SolWork *work, SolGrid *field, int period, int percent)
{
  SolGrid noise;

  sol_ground_noise (work, &noise, period);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    field->at[i] += (noise.at[i] - SOL_NOISE_TOP / 2) * percent / 100;
}

/* The squared distance of each cell from a terrain that is on the map already. */
static void
measure_room (const SolWork *work, SolTerrain terrain, SolGrid *room)
{
  const SolCellSet present = sol_ground_open (work, terrain);

  sol_ground_fill (room, SOL_FAR);
  SOL_FOR_CELLS (cell, &present)
    sol_ground_crowd (room, cell);
}

/* Of a few cells of `open`, the one that is deepest in it and has most room. */
static SolCell
choose_heart (SolWork *work, const SolCellSet *open, const SolGrid *room, guint tries)
{
  SolCellSet outside = *open, few = { 0 };
  SolGrid worth;

  sol_cell_set_invert (&outside);
  sol_ground_steps (&worth, &outside, open);
  while (tries-- > 0)
    sol_cell_set_add (&few, sol_ground_any (work, open));
  SOL_FOR_CELLS (cell, &few)
    SOL_GRID (&worth, cell) = MIN (SOL_GRID (&worth, cell), 3) * MIN (SOL_GRID (room, cell), 150);
  return sol_ground_best (&few, &worth);
}

static void
turn (Pen *pen, int angle)
{
  pen->dx -= pen->dy * angle / 64;
  pen->dy += pen->dx * angle / 64;
}

/* Its curve drifts slowly, so that it sweeps and does not wriggle. */
static void
draw_arm (SolWork *work, Pen pen, const SolCellSet *open, SolCellSet *ridge)
{
  int curve = 0;

  for (int left = sol_work_between (work, LONGEST_ARM / 3, LONGEST_ARM); left > 0; left--)
    {
      const SolCell cell = sol_cell (pen.x / UNIT, pen.y / UNIT);

      if (pen.x < 0 || !sol_cell_set_has (open, cell))
        return;
      sol_cell_set_add (ridge, cell);
      curve = curve * 3 / 4 + sol_work_between (work, -SHARP_TURN, SHARP_TURN);
      turn (&pen, curve);
      pen.x += pen.dx;
      pen.y += pen.dy;
    }
}

/* The longest of a few, so that a ridge runs along a narrow land and not across it. */
static SolCellSet
draw_ridge (SolWork *work, SolCell heart, const SolCellSet *open)
{
  SolCellSet longest = { 0 };

  for (guint i = 0; i < 5; i++)
    {
      Pen pen = { heart.x * UNIT + UNIT / 2, heart.y * UNIT + UNIT / 2, UNIT, 0 };
      SolCellSet ridge = { 0 };

      for (int turns = sol_work_between (work, 0, HALF_TURN); turns > 0; turns--)
        turn (&pen, SHARP_TURN);
      draw_arm (work, pen, open, &ridge);
      draw_arm (work, (Pen){ pen.x, pen.y, -pen.dx, -pen.dy }, open, &ridge);
      if (sol_cell_set_count (&ridge) > sol_cell_set_count (&longest))
        longest = ridge;
    }
  return longest;
}

/* Ridges stop short of each other, which leaves valleys and gaps. Noise then thickens them. */
static void
raise_mountains (SolWork *work)
{
  const guint count =
      sol_ground_shortfall (work, SOL_TERRAIN_MOUNTAINS, ORIGINAL_MOUNTAINS, SOL_KNOB_MOUNTAINS);
  SolCellSet open = find_plains (work);
  SolGrid room;

  measure_room (work, SOL_TERRAIN_MOUNTAINS, &room);
  for (guint drawn = 0; drawn * 50 < count * RIDGE_CELLS && !sol_cell_set_is_empty (&open);)
    {
      const SolCellSet ridge = draw_ridge (work, choose_heart (work, &open, &room, 12), &open);

      SOL_FOR_CELLS (cell, &ridge)
        sol_ground_crowd (&room, cell);
      SOL_FOR_CELLS (cell, &work->within)
        if (SOL_GRID (&room, cell) < VALLEY_SQUARED)
          sol_cell_set_remove (&open, cell);
      drawn += sol_cell_set_count (&ridge);
    }
  for (guint i = 0; i < SOL_N_CELLS; i++)
    room.at[i] *= -100;
  roughen (work, &room, 4, 65);
  cover (work, SOL_TERRAIN_MOUNTAINS, count, &room);
}

/* Raises `score` about a cell, in an oval that lies any way. */
static void
add_oval (SolWork *work, SolGrid *score, SolCell heart)
{
  const int size = sol_work_between (work, 2, 9);
  const int stretch = sol_work_between (work, -4, 6), skew = sol_work_between (work, -9, 9);

  SOL_FOR_CELLS (cell, &work->within)
    {
      const int dx = cell.x - heart.x, dy = cell.y - heart.y;
      const int far = (10 - stretch) * dx * dx + (10 + stretch) * dy * dy + skew * dx * dy;

      SOL_GRID (score, cell) = MAX (SOL_GRID (score, cell), -far * 20 / size);
    }
}

/* A few great masses, of about `usual` cells each, with their hearts in `hearts` if may be. In a
 * whole world, features will be built on one cell in eight. */
static void
spread_masses (SolWork *work, SolTerrain terrain, guint count, guint usual,
               const SolCellSet *hearts)
{
  SolCellSet open = find_plains (work);
  SolGrid room, score;

  if (work->from_nothing)
    count += count / 7;
  sol_ground_prefer (&open, hearts);
  measure_room (work, terrain, &room);
  sol_ground_fill (&score, G_MININT / 2);
  for (guint left = (count + usual - 1) / usual; left > 0 && !sol_cell_set_is_empty (&open); left--)
    {
      const SolCell heart = choose_heart (work, &open, &room, 10);

      sol_ground_crowd (&room, heart);
      add_oval (work, &score, heart);
    }
  roughen (work, &score, 3, 70);
  cover (work, terrain, count, &score);
}

bool
sol_stage_relief (SolWork *work, GError **error)
{
  raise_mountains (work);
  spread_masses (work, SOL_TERRAIN_FOREST,
                 sol_ground_shortfall (work, SOL_TERRAIN_FOREST, ORIGINAL_FOREST, SOL_KNOB_FORESTS),
                 55, &work->within);

  const SolCellSet mountains = sol_ground_open (work, SOL_TERRAIN_MOUNTAINS);
  const SolCellSet foothills = sol_ground_around (&mountains, 3);
  spread_masses (work, SOL_TERRAIN_DOWNS,
                 sol_ground_shortfall (work, SOL_TERRAIN_DOWNS, ORIGINAL_DOWNS, SOL_KNOB_DOWNS), 35,
                 &foothills);
  return true;
}
