/* A forecast written out. The text is translated; JSON and CSV are the same in every locale. */
#pragma once

#include "engine/study/forecast/chances.h"

char *sol_forecast_to_text (const SolForecast *forecast);
char *sol_forecast_to_json (const SolForecast *forecast);
char *sol_forecast_to_csv (const SolForecast *forecast);

/* What has changed since an earlier forecast. */
char *sol_forecast_changes_to_text (const SolForecast *forecast, const SolForecast *before);

/* The words of JSON and CSV for a side, and for a fate: "attacked", "dead" or "fallen". */
static inline const char *
sol_side_id (SolSide side)
{
  return side == SOL_SIDE_FREE ? "free" : "enemy";
}

static inline const char *
sol_fate_id (SolChance chance)
{
  if (chance.fate == SOL_FATE_ATTACKED)
    return "attacked";
  return chance.kind == SOL_CHANCE_LORD ? "dead" : "fallen";
}
