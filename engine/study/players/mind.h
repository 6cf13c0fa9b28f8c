/* What the parts of a player share. Private to this folder. */
#pragma once

#include "engine/study/players/atlas.h"
#include "engine/study/players/player.h"

typedef guint32 SolLordSet;

static inline SolLordSet
sol_lord_bit (guint lord)
{
  return (SolLordSet) 1 << lord;
}

/* A player's habits. The forecast's players keep the usual ones; the solver tries others. */
typedef struct
{
  bool foresight; /* imagines with the game's own stream: for the solver alone */
  bool escort;    /* the companions go ahead of the heir, and meet the beasts first */
  guint8 whim;    /* how far chance may sway a choice between ways, in time */
  guint8 detour;  /* how far out of his way a lord with an army goes to recruit */
  guint8 reserve; /* the energy below which an army marches half days */
  guint8 rested;  /* the energy that the host wants before it sets out or attacks */
  guint8 latest;  /* the day on which the host stops waiting for those on their way */
} SolStyle;

/* How a lord is getting on, so that he takes more risk the longer he is held up. */
typedef struct
{
  SolCell goal;
  guint16 nearest;
  guint8 stalled; /* days */
} SolProgress;

/* All that a player remembers from day to day. A plain value, so the solver can go back to it. */
typedef struct
{
  SolPlayerKind kind;
  SolStyle style;
  SolRandom luck;
  guint day;
  SolProgress progress[SOL_N_LORDS];
  SolCell camp; /* where the host is or gathers; off the map until that is chosen */
  bool marching;
  bool needy;    /* too few have been recruited: every lord must raise men, and fight */
  guint8 waited; /* days in this camp */
} SolPlan;

/* Where a lord is to go today. */
typedef struct
{
  SolCell goal;
  guint8 standoff; /* he keeps this far from the goal, in time */
  guint8 hours;    /* he starts no step once he has spent this much time */
  bool with_host;  /* the goal is the camp, where he fears nothing */
} SolJourney;

/* A cell on which a lord can end his day, and the way to it. */
typedef struct
{
  SolCell cell;
  guint16 previous; /* the stop before this one */
  guint8 direction, spent;
  bool settled;
  int risk, gain; /* along the way, in time */
  int score;      /* lower is better, in SOL_SCORE_SCALE to a unit of time */
} SolStop;

enum
{
  SOL_SCORE_SCALE = 8,
  SOL_MAX_STOPS = (2 * SOL_DAWN + 1) * (2 * SOL_DAWN + 1),
};

/* The first stop is where he stands. */
typedef struct
{
  guint n_stops;
  SolStop stops[SOL_MAX_STOPS];
} SolOuting;

struct SolPlayer
{
  SolPlan plan;
  SolAtlas *atlas;
  SolGame start;
  SolGame dream;              /* where nights are imagined */
  guint32 *musters;           /* how poor each cell is for gathering; made when first needed */
  guint32 peril[SOL_N_CELLS]; /* enemy units that would fall on each cell tonight */
  SolOuting outing;
};

/* A day being played, in earnest or in a dream. */
typedef struct
{
  SolPlayer *player;
  SolGame *game;
  const SolListener *listener;
  GArray *record;
  bool spares_relics; /* for the heir, whose quest has more need of them */
} SolTurn;

static inline const SolLordRecord *
sol_turn_lord (const SolTurn *turn, guint lord)
{
  return &turn->game->image.lords[lord];
}

/* What a lord counts for in the host, in units. */
static inline guint
sol_turn_might (const SolTurn *turn, guint lord)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);

  return sol_lord_units (record) + (turn->player->plan.needy ? record->strength + 1U : 0);
}

/* turn.c */

/* Selects the lord if need be, and acts if he may. Nothing refused is recorded. */
bool sol_turn_act (SolTurn *turn, guint lord, SolActionKind kind, guint argument);

/* The living lords who take orders, stand on the map and are not hidden for good. */
SolLordSet sol_turn_commanded (const SolTurn *turn);

bool sol_turn_can_recruit (const SolTurn *turn, guint lord, guint recruit);

/* Hides those of these lords who can hide, unless they are needed in tonight's battle. */
void sol_turn_hide (SolTurn *turn, SolLordSet lords);

/* The costs of a lord's ways to a goal on the map. */
const guint16 *sol_turn_costs (const SolTurn *turn, guint lord, SolCell goal);

/* SOL_NO_WAY if there is none, or either cell is off the map. */
guint sol_turn_cost (const SolTurn *turn, guint lord, SolCell from, SolCell goal);

/* How many units a side has on a cell. */
guint sol_turn_units (const SolTurn *turn, SolCell cell, SolSide side);

/* The energy of his men, or his own if he has none. */
guint sol_lord_vigour (const SolLordRecord *lord);

/* forage.c */

/* Whether he can take men on a cell, and should. */
bool sol_forage_wants_men (const SolTurn *turn, guint lord, SolCell cell);

/* What a lord would gain by passing over a cell, in time. */
int sol_forage_worth (const SolTurn *turn, guint lord, SolCell cell);

/* Takes what is worth taking where he stands. Returns whether that changed how far he can go. */
bool sol_forage (SolTurn *turn, guint lord);

/* relics.c */

/* What the relics on a cell are worth to a lord, in time. */
int sol_relics_worth (const SolTurn *turn, guint lord, SolCell cell);

/* Uses what helps him towards a goal: healing, a teleport, haste, the courage to attack. */
void sol_relics_set_out (SolTurn *turn, guint lord, SolCell goal);

/* Uses protection and accuracy for the lords who may well fight tonight. */
void sol_relics_brace (SolTurn *turn);

/* outing.c */

/* Finds and scores every stop that is of use on a journey. */
void sol_outing_explore (SolOuting *outing, const SolTurn *turn, guint lord,
                         const SolJourney *journey);

/* Walks to a stop. Returns whether he found on the way the means to go further. */
bool sol_outing_follow (const SolOuting *outing, SolTurn *turn, guint lord, guint stop);

/* dream.c */

/* Fills in the player's `peril`. */
void sol_dream_peril (const SolTurn *turn);

/* Adds, for each cell, the enemy units that would pass within sight of it over a whole war. */
void sol_dream_traffic (SolPlayer *player, guint32 *traffic);

/* The best stop for a lord who cannot hide, given what the night may bring him at each. */
guint sol_dream_safest (const SolTurn *turn, guint lord, const SolOuting *outing, int price);

/* travel.c */

/* Takes a lord as far on a journey as is wise today. Returns whether he is at its goal. */
bool sol_travel (SolTurn *turn, guint lord, SolJourney journey);
bool sol_travel_to (SolTurn *turn, guint lord, SolCell goal);

/* Returns whether he has recruited anyone. */
bool sol_travel_to_recruit (SolTurn *turn, guint lord, guint recruit);

/* quest.c */

/* Moves those who go before the heir. Returns the lords who are on the quest. */
SolLordSet sol_quest_prepare (SolTurn *turn);
void sol_quest_lead_heir (SolTurn *turn);

/* war.c: leaves the busy lords alone. */
void sol_war_play (SolTurn *turn, SolLordSet busy);

/* host.c */

/* Sets the first camp, unless there is no war to win. */
void sol_host_choose_muster (SolTurn *turn);

/* Whether those of these lords who can come to the camp are too few for the target. */
bool sol_host_is_weak (const SolTurn *turn, SolLordSet lords);

/* Moves the camp on if the host is ready. `awaited` counts the units still to be recruited. */
void sol_host_move_camp (SolTurn *turn, SolLordSet lords, guint awaited);
