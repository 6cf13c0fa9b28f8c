/* The quest: the heir makes for the Crown, while a companion brings one who can destroy it. */
#include "engine/study/players/mind.h"

typedef struct
{
  SolCell cell;
  guint cost;
} Goal;

/* A destroyer who can be brought to the Crown, and the lord who must first recruit him. */
typedef struct
{
  int destroyer, envoy; /* -1 for none */
} Help;

static bool
has_crown (const SolTurn *turn)
{
  return sol_turn_lord (turn, SOL_LORD_HEIR)->carries == SOL_OBJECT_ICE_CROWN;
}

static void
consider (Goal *best, SolCell cell, guint cost)
{
  if (cost < best->cost)
    *best = (Goal){ cell, cost };
}

/* The nearest place at which the heir can end the Crown. */
static Goal
find_end (const SolTurn *turn, SolCell from)
{
  Goal best = { SOL_NOWHERE, SOL_NO_WAY };

  consider (&best, turn->game->lake, sol_turn_cost (turn, SOL_LORD_HEIR, from, turn->game->lake));
  for (guint lord = SOL_LORD_FIRST_DESTROYER; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = sol_turn_lord (turn, lord);

      if (record->life != 0)
        consider (&best, record->at, sol_turn_cost (turn, SOL_LORD_HEIR, from, record->at));
    }
  return best;
}

/* A world may hold several Crowns: he keeps to the nearest. */
static SolCell
find_crown (const SolTurn *turn)
{
  const SolImage *image = &turn->game->image;
  const SolCell heir = sol_turn_lord (turn, SOL_LORD_HEIR)->at;
  const SolCell sought = turn->player->plan.progress[SOL_LORD_HEIR].goal;
  Goal best = { SOL_NOWHERE, SOL_NO_WAY };

  if (sol_image_object (image, sought) == SOL_OBJECT_ICE_CROWN)
    return sought;

  const guint16 *costs = sol_turn_costs (turn, SOL_LORD_HEIR, heir);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (image->land[i] >> SOL_OBJECT_SHIFT == SOL_OBJECT_ICE_CROWN
        && (image->land[i] & SOL_TERRAIN_MASK) != SOL_TERRAIN_WASTES)
      consider (&best, sol_cell_from_index (i), costs[i]);
  return best.cell;
}

static Help
find_help (const SolTurn *turn, SolCell meeting)
{
  const SolLordSet lords = sol_turn_commanded (turn) & ~sol_lord_bit (SOL_LORD_HEIR);
  Help best = { -1, -1 };
  guint least = SOL_NO_WAY;

  for (guint destroyer = SOL_LORD_FIRST_DESTROYER; destroyer < SOL_N_LORDS; destroyer++)
    for (guint lord = 0; lord < SOL_N_LORDS; lord++)
      {
        if (!(lords & sol_lord_bit (lord))
            || (lord != destroyer && !sol_turn_can_recruit (turn, lord, destroyer)))
          continue;

        const SolCell at = sol_turn_lord (turn, destroyer)->at;
        const guint cost = sol_turn_cost (turn, lord, sol_turn_lord (turn, lord)->at, at)
                           + sol_turn_cost (turn, destroyer, at, meeting);
        if (cost < least)
          {
            least = cost;
            best = (Help){ (int) destroyer, lord == destroyer ? -1 : (int) lord };
          }
      }
  return best;
}

static SolLordSet
bring_help (SolTurn *turn, SolCell meeting)
{
  const Help help = find_help (turn, meeting);

  if (help.destroyer < 0)
    return 0;
  if (help.envoy >= 0 && !sol_travel_to_recruit (turn, (guint) help.envoy, (guint) help.destroyer))
    return sol_lord_bit ((guint) help.envoy);
  sol_travel_to (turn, (guint) help.destroyer, meeting);
  return sol_lord_bit ((guint) help.destroyer);
}

static SolLordSet
send_escort (SolTurn *turn, SolLordSet busy, SolCell goal)
{
  const SolLordSet escort =
      sol_turn_commanded (turn) & ~busy & (sol_lord_bit (SOL_N_COMPANIONS) - 1);

  for (guint lord = 0; lord < SOL_N_COMPANIONS; lord++)
    if (escort & sol_lord_bit (lord))
      sol_travel_to (turn, lord, goal);
  return escort;
}

static bool
has_heir (const SolTurn *turn)
{
  return (sol_turn_commanded (turn) & sol_lord_bit (SOL_LORD_HEIR)) != 0;
}

/* These wait to see where the heir stops. */
static SolLordSet
keep_help (const SolTurn *turn)
{
  const Help help = find_help (turn, sol_turn_lord (turn, SOL_LORD_HEIR)->at);

  return ~(sol_lord_bit (SOL_LORD_FIRST_DESTROYER) - 1)
         | (help.envoy >= 0 ? sol_lord_bit ((guint) help.envoy) : 0);
}

SolLordSet
sol_quest_prepare (SolTurn *turn)
{
  SolLordSet busy = sol_lord_bit (SOL_LORD_HEIR);

  if (!has_heir (turn))
    return 0;
  if (has_crown (turn))
    return busy | keep_help (turn);

  const SolCell crown = find_crown (turn);
  if (!sol_cell_is_on_map (crown))
    return 0;
  busy |= bring_help (turn, crown);
  if (turn->player->plan.style.escort)
    busy |= send_escort (turn, busy, crown);
  sol_turn_hide (turn, busy);
  return busy;
}

/* The heir goes to meet his help, and it comes to where he stops. */
static void
end_crown (SolTurn *turn)
{
  const SolLordRecord *heir = sol_turn_lord (turn, SOL_LORD_HEIR);
  const Goal end = find_end (turn, heir->at);

  if (end.cost != 0 && !sol_travel_to (turn, SOL_LORD_HEIR, end.cell))
    bring_help (turn, heir->at);
}

void
sol_quest_lead_heir (SolTurn *turn)
{
  if (!has_heir (turn))
    return;
  if (!has_crown (turn))
    sol_travel_to (turn, SOL_LORD_HEIR, find_crown (turn));
  if (has_crown (turn))
    end_crown (turn);
}
