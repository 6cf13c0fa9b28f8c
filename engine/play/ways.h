/* What a step costs a lord, and the cheapest ways across the map. */
#pragma once

#include "engine/world/image.h"

typedef struct
{
  bool mounted, fey, flies;
} SolGait;

static inline SolGait
sol_gait (const SolLordRecord *record, guint lord)
{
  return (SolGait){ record->horse != 0, record->race == SOL_RACE_FEY, lord == SOL_LORD_FLYER };
}

/* In time, of which a day has SOL_DAWN, and equally in energy. */
static inline guint
sol_step_cost (SolGait gait, SolTerrain entered, SolDirection direction)
{
  if (gait.flies)
    return 1;
  return ((2 + (direction & 1)) << !gait.mounted) + (entered == SOL_TERRAIN_DOWNS)
         + (entered == SOL_TERRAIN_MOUNTAINS ? 4 : 0)
         + (entered == SOL_TERRAIN_FOREST && !gait.fey ? 3 : 0);
}

/* What a step costs under a spell of haste. */
static inline guint
sol_hasten (guint cost)
{
  return (cost + 1) / 2;
}

enum
{
  SOL_NO_WAY = G_MAXUINT16,
  SOL_TOLL_CLOSED = G_MAXUINT8,
};

typedef enum
{
  SOL_WAYS_FROM,     /* the cost of walking from the origin to each cell */
  SOL_WAYS_BY_CLOCK, /* the same, but a day's last step may overdraw, as in play: a lord arrives
                      * on day (cost - 1) / SOL_DAWN, from 0 */
  SOL_WAYS_TO,       /* the cost of walking from each cell to the origin */
} SolWaysKind;

typedef struct
{
  SolWaysKind kind;
  const guint8 *land; /* SolImage.land, or a scenario's terrain layer */
  SolGait gait;
  SolCell origin;
  guint8 spent;        /* the cost at the origin: time already used today */
  const guint8 *tolls; /* added for entering each cell, or SOL_TOLL_CLOSED; may be NULL */
} SolWaysQuery;

typedef struct
{
  guint16 cost[SOL_N_CELLS]; /* or SOL_NO_WAY */
  guint8 back[SOL_N_CELLS];  /* the SolDirection of the neighbour that is nearer the origin */
} SolWays;

void sol_ways_search (SolWays *ways, const SolWaysQuery *query);

/* As the crow flies, or off the map if there is none. `cells` is a scenario's object layer, or
 * with a shift of SOL_OBJECT_SHIFT an image's land. */
SolCell sol_nearest_object (const guint8 *cells, guint shift, SolCell from, SolObject object);
