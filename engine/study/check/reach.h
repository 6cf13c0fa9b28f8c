/* Where the lords can go, whom they can recruit, and how soon. */
#pragma once

#include "engine/play/game.h"

/* What could ever be, if every battle went well. Sets of lords have one bit for each. */
typedef struct
{
  SolCellSet ranges[SOL_N_LORDS]; /* where each living lord could stand */
  SolCellSet commanded_range;     /* where any of `commanded` could */
  guint32 living;
  guint32 starting;  /* the player's from the start */
  guint32 commanded; /* those, and all whom a chain of recruiting reaches */
  guint32 keyed;     /* those whom it would reach if land were no bar */
} SolReach;

typedef enum
{
  SOL_REACH_ON_FOOT,
  /* An attack may enter frozen waste, so any cell that could ever hold an army is a way through.
   * What is out of this reach is out of reach for certain. */
  SOL_REACH_UTMOST,
} SolReachKind;

void sol_reach_find (SolReach *reach, const SolScenario *scenario, const SolGame *game,
                     SolReachKind kind);

/* Days count from 1, the day on which play starts; 0 is never. Beasts, armies and weariness are
 * left out, so these are the best that a player could do. */

/* The day on which a lord can be on each cell, with his own horse, race and time left. */
void sol_reach_travel_days (const SolScenario *scenario, guint lord, guint16 days[SOL_N_CELLS]);

/* The day on which each lord can be recruited, and by whom; one who starts so is his own. */
typedef struct
{
  guint16 day;
  guint8 by;
} SolRecruitment;

void sol_reach_recruit_days (const SolScenario *scenario, SolRecruitment lords[SOL_N_LORDS]);
