/* Lays the land of a Tiled map under a scenario's lords and armies. */
#pragma once

#include "io/format.h"

typedef struct
{
  guint8 layers[SOL_N_LAYERS][SOL_N_CELLS];
  bool has[SOL_N_LAYERS];
} SolPainting;

/* Replaces the layers that `painting` has. As in the editor, a new keep or citadel gets a garrison
 * and one that is painted over loses it. */
void sol_repaint (SolScenario *scenario, const SolPainting *painting, SolReport *report);

/* A new scenario on that land, for a map that came with none. */
void sol_repaint_new (SolScenario *scenario, SolPainting *painting, SolReport *report);
