/* Each thing whose chance a forecast gives, and how it compares with another forecast. */
#pragma once

#include "engine/study/forecast/figures.h"

typedef enum
{
  SOL_CHANCE_ENDING,
  SOL_CHANCE_CRASH,
  SOL_CHANCE_LORD,
  SOL_CHANCE_STRONGHOLD,
  SOL_N_CHANCE_KINDS,
} SolChanceKind;

typedef struct
{
  SolChanceKind kind;
  guint index;  /* the ending, lord or place */
  SolFate fate; /* of a lord or stronghold */
} SolChance;

/* False for an unused lord or stronghold, a lord who starts dead, and an ending of a house rule
 * that is off. */
bool sol_chance_applies (SolChance chance, const SolForecast *forecast);

/* Every SolChance that applies, in the order of the kinds. */
GArray *sol_forecast_list_chances (const SolForecast *forecast);

/* Of those, the chance that each lord, or each stronghold, is attacked. */
GArray *sol_forecast_list_subjects (const SolForecast *forecast, SolChanceKind kind);

SolCount sol_chance_count (SolChance chance, const SolForecast *forecast, guint night);
SolEstimate sol_chance_share (SolChance chance, const SolForecast *forecast, guint night);

/* Whether no game brings its lord or stronghold any fate. */
bool sol_chance_is_untouched (SolChance chance, const SolForecast *forecast);

/* The night on which it happened in the count's example. */
guint sol_chance_example_night (SolChance chance, const SolForecast *forecast, guint night);

/* The lord's or the stronghold's name as the game says it, and where it stands at the start. */
SolPhrase sol_chance_name (SolChance chance, const SolForecast *forecast);
SolCell sol_chance_cell (SolChance chance, const SolForecast *forecast);

/* "Lord Blood is attacked", translated. */
char *sol_chance_tell (SolChance chance, const SolForecast *forecast);

/* Whether two forecasts ask the same question: the same player, opening and nights. */
bool sol_forecasts_comparable (const SolForecast *a, const SolForecast *b);

/* The same chance in an earlier forecast, whatever slot an edit has moved its subject to. False if
 * there is none, or `before` is NULL or not comparable. */
bool sol_chance_match (SolChance chance, const SolForecast *forecast, const SolForecast *before,
                       SolChance *match);

typedef struct
{
  SolChance chance;
  guint night; /* by which the two differ most */
  SolEstimate before, after;
} SolChange;

/* Each SolChange that is more than noise, the greatest first. */
GArray *sol_forecast_list_changes (const SolForecast *forecast, const SolForecast *before);

/* Translated sentences: one on a change, and one on a comparison as a whole. */
char *sol_change_tell (const SolChange *change, const SolForecast *forecast);
char *sol_forecast_tell_comparison (const SolForecast *forecast, const SolForecast *before);
