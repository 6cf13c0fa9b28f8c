/* What a forecast's counts mean: chances with their 95% intervals, and difficulty. */
#pragma once

#include "engine/study/forecast/forecast.h"
#include "engine/world/names.h"

typedef struct
{
  double value, low, high;
} SolEstimate;

/* A share from 0 to 1, with Wilson's interval. */
SolEstimate sol_estimate_share (guint64 count, guint64 total);

/* A share for people to read: "12.2%". */
SolPhrase sol_percent (double share);

/* The same with its interval: "12.2% (10.3–14.4)". */
SolPhrase sol_share_tell (SolEstimate share);

/* Nights or men with their interval: "15 (14–16)". */
SolPhrase sol_whole_tell (SolEstimate estimate);

/* The mean number of men on a side after a night. */
SolEstimate sol_forecast_men (const SolForecast *forecast, guint night, SolSide side);

/* Whether two estimates differ by more than noise. */
bool sol_estimates_differ (SolEstimate a, SolEstimate b);

/* Sets of endings, a bit for each. */
typedef guint SolEndingSet;
SolEndingSet sol_victories (void);
SolEndingSet sol_defeats (void);

/* The games that have come to one of these endings by a night. */
SolCount sol_forecast_ended (const SolForecast *forecast, guint night, SolEndingSet endings);

/* The median number of nights that such games last; false if there are none. */
bool sol_forecast_median_nights (const SolForecast *forecast, SolEndingSet endings,
                                 SolEstimate *median);

/* The nights of the longest game, and at least 1. */
guint sol_forecast_longest (const SolForecast *forecast);

/* The share of games that the player won. */
SolEstimate sol_forecast_win_rate (const SolForecast *forecast);

typedef enum
{
  SOL_RATING_EASY,   /* the player wins 80% of its games or more */
  SOL_RATING_FAIR,   /* 50% */
  SOL_RATING_HARD,   /* 15% */
  SOL_RATING_BRUTAL, /* some */
  SOL_RATING_UNWON,
  SOL_N_RATINGS,
} SolRating;

extern const SolTerm sol_ratings[SOL_N_RATINGS];

SolRating sol_forecast_rating (const SolForecast *forecast);

/* The scenario's difficulty for the forecast's player, in a plain translated sentence. */
char *sol_forecast_tell_difficulty (const SolForecast *forecast);

/* The figures behind that sentence, with their intervals, on three lines. */
char *sol_forecast_tell_margins (const SolForecast *forecast);
