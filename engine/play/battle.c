/* A battle on one cell. */
#include "engine/play/lanes.h"
#include "engine/play/steering.h"

enum
{
  ROUNDS = 2,
  FEY_FIGURE = 15,
  ARMY_FATIGUE = 24,
  LORD_FATIGUE = 20,
  LIBERATED_GARRISON = 40,
  CONQUERED_GARRISON = 50,
  LEAST_GARRISON = 4,
  CHARM_BONUS = 32,
  WINDOW = SOL_N_LANES,
};

G_STATIC_ASSERT (WINDOW + 2 <= SOL_RANDOM_AHEAD);

/* The armies of one side that are left, in order. */
typedef struct
{
  guint n;
  guint left[SOL_MAX_FORCES];
  guint8 guard[SOL_MAX_FORCES];
  SolForce *forces[SOL_MAX_FORCES];
} Line;

typedef struct
{
  SolGame *game;
  SolCell cell;
  SolTerrain terrain;
  SolBattle report;
  Line lines[SOL_N_SIDES];
} Field;

static SolSide
opposite (SolSide side)
{
  return side == SOL_SIDE_FREE ? SOL_SIDE_DARK : SOL_SIDE_FREE;
}

static guint
walls (const Field *field, SolSide side)
{
  const int garrison = field->report.muster.garrison;

  if (garrison < 0 || sol_garrison_side (field->game->image.garrisons[garrison]) != side)
    return 0;
  return field->terrain == SOL_TERRAIN_CITADEL ? 32 : 16;
}

/* Quirk CHANCE_WRAP: these sums are kept in one byte, so an army with every advantage, or an enemy
 * in the deepest fear, may fight worst of all. Trace: edge-chance-wraps. */
static guint8
chance_of (const Field *field, SolSide side, const SolForce *force)
{
  const bool riders = force->arm == SOL_ARM_RIDERS;
  guint sum = walls (field, side);

  if (force->kind != SOL_FORCE_LORD && side == SOL_SIDE_DARK)
    return (guint8) (sum + (riders ? field->report.fear / 4U : field->report.fear / 5U));
  if (force->kind != SOL_FORCE_LORD)
    return riders ? 96 : 64;

  const SolLordRecord *lord = &field->game->image.lords[force->index];
  sum += lord->armies[force->arm].energy;
  if (riders)
    sum += field->terrain == SOL_TERRAIN_MOUNTAINS ? 32 : 64;

  /* Quirk FEY_BY_FIGURE: the forest's bonus goes by a lord's picture, not his race. */
  if (field->terrain == SOL_TERRAIN_FOREST && lord->figure >= FEY_FIGURE)
    sum += 64;
  return (guint8) ((guint8) sum / 2 + 24);
}

static guint8
charmed_chance (const Field *field, const SolForce *force, SolSpellEffect effect)
{
  const bool charmed =
      force->kind == SOL_FORCE_LORD && sol_game_is_charmed (field->game, force->index, effect);

  return (guint8) (force->chance + (charmed ? CHARM_BONUS : 0));
}

static void
form_line (Field *field, SolSide side)
{
  Line *line = &field->lines[side];

  line->n = field->report.muster.n_forces[side];
  for (guint i = 0; i < line->n; i++)
    {
      SolForce *force = &field->report.muster.forces[side][i];

      force->chance = chance_of (field, side, force);
      line->forces[i] = force;
      line->left[i] = force->size;
      line->guard[i] = charmed_chance (field, force, SOL_SPELL_PROTECTION);
    }
}

static void
close_ranks (Line *line, guint fallen)
{
  line->forces[fallen]->left = 0;
  for (guint i = fallen + 1; i < line->n; i++)
    {
      line->left[i - 1] = line->left[i];
      line->guard[i - 1] = line->guard[i];
      line->forces[i - 1] = line->forces[i];
    }
  line->n--;
}

/* Strikes with one window of draws, or until an army falls, and returns the kills. A blow draws one
 * byte to hit and, if it does, two more. Most of a night is spent here, so this hops from hit to
 * hit, with no branch on luck. `n` is line->n. */
static inline guint
strike_window (SolRandom *random, guint *blows, guint chance, Line *line, guint n)
{
  const guint reciprocal = 65536 / n + 1; /* exact for dividing a byte */
  const guint8 *const window = sol_random_peek (random);
  const guint8 *draws = window;
  guint64 hits = chance > G_MAXUINT8 ? G_MAXUINT64 : sol_lanes_find_below (window, (guint8) chance);
  guint to_strike = *blows;
  guint target = 0;
  guint kills = 0;
  guint left = 1;

  for (guint misses;
       hits != 0 && (misses = (guint) __builtin_ctzll (hits)) < to_strike && left != 0;)
    {
      hits = hits >> 3 >> misses;
      to_strike -= misses + 1;
      draws += misses + 3;
      target = n == 1 ? 0 : draws[-2] - (draws[-2] * reciprocal >> 16) * n;

      const guint kill = draws[-1] > line->guard[target];
      left = line->left[target] -= kill;
      kills += kill;
    }

  /* Unless an army fell, the blows that are left in this window all miss. */
  const guint misses = left != 0 ? MIN (to_strike, (guint) MAX (window + WINDOW - draws, 0)) : 0;
  *blows = to_strike - misses;
  sol_random_skip (random, (guint) (draws - window) + misses);
  if (left == 0)
    close_ranks (line, target);
  return kills;
}

/* Flattened, so that the compiler makes a copy for the commonest case: one army to strike at. */
__attribute__ ((flatten)) static guint8
strike (SolRandom *random, guint blows, guint chance, Line *line)
{
  guint kills = 0;

  while (blows != 0 && line->n > 1)
    kills += strike_window (random, &blows, chance, line, line->n);
  while (blows != 0 && line->n == 1)
    kills += strike_window (random, &blows, chance, line, 1);

  /* Quirk KILL_CAP: kills stop at 255. Trace: edge-kill-cap. */
  return (guint8) MIN (kills, G_MAXUINT8);
}

static void
lords_strike (Field *field)
{
  SolGame *game = field->game;

  for (guint32 lords = field->report.muster.lords; lords != 0; lords &= lords - 1)
    {
      const guint index = (guint) __builtin_ctz (lords);
      SolLordRecord *lord = &game->image.lords[index];
      Line *foes = &field->lines[opposite (sol_game_side (game, index))];
      const guint chance = sol_game_is_charmed (game, index, SOL_SPELL_ACCURACY)
                               ? 256
                               : (guint8) (lord->energy + 128);

      /* Quirk STRENGTH_ZERO: the count of blows goes down before it is tested, so 0 is 256. */
      if (foes->n != 0)
        lord->slew = field->report.slew[index] =
            strike (&game->random, lord->strength != 0 ? lord->strength : 256, chance, foes);
    }
}

static void
armies_strike (Field *field, SolSide side)
{
  const Line *line = &field->lines[side];
  Line *foes = &field->lines[opposite (side)];

  for (guint i = 0; i < line->n && foes->n != 0; i++)
    {
      SolForce *force = line->forces[i];
      const guint kills = strike (&field->game->random, line->left[i],
                                  charmed_chance (field, force, SOL_SPELL_ACCURACY), foes);

      /* Quirk LAST_KILLS: the turn that wipes out the other side is never added to the tally. */
      if (foes->n != 0)
        force->kills = (guint8) MIN (force->kills + kills, G_MAXUINT8);
    }
}

static bool
has_lost (const Field *field, SolSide side)
{
  return field->report.outcome == (side == SOL_SIDE_FREE ? SOL_OUTCOME_LOST : SOL_OUTCOME_WON);
}

static void
settle_garrison (Field *field, SolSide side, const SolForce *force, const SolListener *listener)
{
  SolGarrisonRecord *garrison = &field->game->image.garrisons[force->index];

  /* A garrison that was wiped out is manned again, by one side or the other. */
  if (force->left == 0)
    field->game->cells[sol_cell_index (field->cell)]
        .armies[has_lost (field, side) ? opposite (side) : side]++;
  if (!has_lost (field, side))
    {
      garrison->size = force->left != 0 ? force->left : LEAST_GARRISON;
      return;
    }
  garrison->kind = (guint8) ((garrison->kind & SOL_GARRISON_RIDERS)
                             | (side == SOL_SIDE_DARK ? SOL_RACE_FREE : SOL_RACE_DOOMDARK));
  garrison->size = side == SOL_SIDE_DARK ? LIBERATED_GARRISON : CONQUERED_GARRISON;
  SOL_EMIT (listener, SOL_EVENT_CAPTURED, .who = force->index, .detail = (guint8) opposite (side),
            .cell = field->cell);
}

static void
settle_forces (Field *field, SolSide side, const SolListener *listener)
{
  SolImage *image = &field->game->image;

  for (guint i = 0; i < field->report.muster.n_forces[side]; i++)
    {
      const SolForce *force = &field->report.muster.forces[side][i];

      if (force->kind == SOL_FORCE_GARRISON)
        settle_garrison (field, side, force, listener);
      else if (force->kind == SOL_FORCE_REGIMENT)
        image->regiments[force->index].size = force->left;
      else
        {
          SolLordRecord *lord = &image->lords[force->index];

          lord->armies[force->arm] =
              (SolArmy){ force->left, sol_drain (lord->armies[force->arm].energy, ARMY_FATIGUE) };
          lord->lost[force->arm] = (guint8) (force->size - force->left);
          lord->armies_slew[force->arm] = force->kills;
        }
    }
}

/* A loser has no army left, so his flight changes no count. */
static void
flee (Field *field, guint index, const SolListener *listener)
{
  SolGame *game = field->game;
  const int direction = sol_steer_at_random (&game->random, sol_board_facts (game, field->cell));

  if (direction == SOL_NO_STEP)
    return;
  game->image.lords[index].at = sol_cell_step (field->cell, (SolDirection) direction);
  SOL_EMIT (listener, SOL_EVENT_FLED, .who = (guint8) index, .cell = game->image.lords[index].at,
            .from = field->cell);
}

static void
settle_lords (Field *field, const SolListener *listener)
{
  SolGame *game = field->game;

  for (guint32 lords = field->report.muster.lords; lords != 0; lords &= lords - 1)
    {
      const guint index = (guint) __builtin_ctz (lords);
      const SolSide side = sol_game_side (game, index);
      SolLordRecord *lord = &game->image.lords[index];

      lord->outcome = has_lost (field, side)              ? SOL_OUTCOME_LOST
                      : has_lost (field, opposite (side)) ? SOL_OUTCOME_WON
                                                          : SOL_OUTCOME_UNDECIDED;
      lord->battle_domain = game->image.domains[sol_cell_index (field->cell)] & SOL_DOMAIN_MASK;
      lord->energy = sol_drain (lord->energy, LORD_FATIGUE);
      if (has_lost (field, side) && sol_game_hazard (game, index, SOL_OBJECT_NOTHING, listener))
        flee (field, index, listener);
    }
}

void
sol_game_battle (SolGame *game, SolCell cell, const SolListener *listener)
{
  Field field;

  field.game = game;
  field.cell = cell;
  field.terrain = sol_image_terrain (&game->image, cell);
  field.report.fear = sol_game_fear (game, cell);
  memset (field.report.slew, 0, sizeof field.report.slew);
  sol_game_muster (game, cell, &field.report.muster);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    form_line (&field, side);

  lords_strike (&field);
  for (guint turn = 0; turn < ROUNDS * SOL_N_SIDES; turn++)
    armies_strike (&field, turn % SOL_N_SIDES);

  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    for (guint i = 0; i < field.lines[side].n; i++)
      field.lines[side].forces[i]->left = (guint8) field.lines[side].left[i];
  field.report.outcome = field.lines[SOL_SIDE_DARK].n == 0   ? SOL_OUTCOME_WON
                         : field.lines[SOL_SIDE_FREE].n == 0 ? SOL_OUTCOME_LOST
                                                             : SOL_OUTCOME_UNDECIDED;
  SOL_EMIT (listener, SOL_EVENT_BATTLE, .cell = cell, .battle = &field.report);

  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    game->cells[sol_cell_index (cell)].armies[side] = (guint8) field.lines[side].n;
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    settle_forces (&field, side, listener);
  settle_lords (&field, listener);
}
