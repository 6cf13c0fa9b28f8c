/* The cost of reaching a goal from every cell, worked out once and kept. Costs depend only on the
 * world at the start, so what is kept never changes how a game goes. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/ways.h"

/* Risks are priced in time, of which a day has SOL_DAWN. */
enum
{
  SOL_PRICE_HAZARD = 80, /* a lord alone fights a beast or loses a battle */
  SOL_PRICE_STORM = 48,  /* an army goes through a cell that the enemy holds */
};

typedef struct SolAtlas SolAtlas;

SolAtlas *sol_atlas_new (const SolGame *start);
void sol_atlas_free (SolAtlas *atlas);

/* By cell index, or SOL_NO_WAY. Beasts do not trouble the armed. The goal must be on the map, and
 * the result lasts until the next trim. */
const guint16 *sol_atlas_costs (SolAtlas *atlas, SolCell goal, SolGait gait, bool armed);

/* Forgets everything if too much is kept, so that memory stays flat. */
void sol_atlas_trim (SolAtlas *atlas);
