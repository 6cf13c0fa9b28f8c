/* Plays many games on all cores and counts what happens in them.
 *
 * Game g, from 0, has seed `seed + g`. All results are whole numbers, so they are the same for any
 * number of threads, and those of separate ranges of seeds add up. */
#pragma once

#include "engine/study/players/player.h"

enum
{
  SOL_FORECAST_GAMES = 1000, /* the defaults */
  SOL_FORECAST_NIGHTS = 100,

  SOL_FORECAST_MAX_GAMES = 1000000000,
  SOL_FORECAST_MAX_NIGHTS = 10000,
  SOL_FORECAST_MAX_THREADS = 256,
  SOL_FORECAST_MAP_NIGHTS = 200, /* later nights have no maps */
};

typedef struct
{
  guint64 seed;
  guint games;
  guint nights; /* a game stops after this many, before the next dusk */
  SolPlayerKind player;
  GArray *opening; /* SolAction, played before the player takes over; may be NULL */
  guint threads;   /* 0 for one a core */
  bool maps;
} SolForecastSettings;

/* In how many games something happened. */
typedef struct
{
  guint32 games;
  guint32 example; /* the first of them, if there is one */
} SolCount;

/* Adds a count of other games. */
static inline void
sol_count_add (SolCount *count, SolCount more)
{
  if (more.games != 0 && (count->games == 0 || more.example < count->example))
    count->example = more.example;
  count->games += more.games;
}

/* Sums over all games, of units and of their squares. */
typedef struct
{
  guint64 sum, squares;
} SolMoments;

typedef enum
{
  SOL_FATE_ATTACKED, /* has been in a battle */
  SOL_FATE_LOST,     /* a lord has died, or a stronghold has changed hands */
  SOL_N_FATES,
} SolFate;

/* All that has happened by the end of one night. Night 0 is the start. A dusk that brings an
 * ending is not a night, so an ending counts for the night before it. */
typedef struct
{
  SolCount endings[SOL_N_ENDINGS]; /* SOL_ENDING_NONE: the games that go on */
  SolCount lords[SOL_N_LORDS][SOL_N_FATES];
  SolCount strongholds[SOL_N_GARRISONS][SOL_N_FATES];
  SolCount crashes;            /* a night had more battles than a Spectrum survives */
  SolMoments men[SOL_N_SIDES]; /* a game that has ended keeps its last numbers */
} SolNightCounts;

typedef enum
{
  SOL_HEAT_ENEMY,   /* a regiment stands on the cell when the night ends */
  SOL_HEAT_BATTLES, /* a battle is fought on the cell that night */
  SOL_N_HEATS,
} SolHeatKind;

typedef struct
{
  guint32 games; /* that played this night */
  SolCount cells[SOL_N_HEATS][SOL_N_CELLS];
} SolNightMaps;

typedef struct
{
  SolScenario scenario;
  SolForecastSettings settings;
  guint games; /* played: fewer than asked for while it runs, or if it was stopped */
  guint64 nights_played;
  guint64 attacks, attacks_met; /* on self-willed lords; those that found their man */
  SolCount meetings;            /* the games in which one did */
  SolNightCounts *by_night;     /* nights 0 to settings.nights */
  guint n_maps;
  SolNightMaps *maps; /* from night 0 */
} SolForecast;

/* Called a few times a second on the thread that runs the forecast. Take a reference to keep
 * `so_far`. Return false to stop. */
typedef bool (*SolForecastProgress) (SolForecast *so_far, gpointer data);

/* Blocks until the games are played. `progress` may be NULL. */
SolForecast *sol_forecast_run (const SolScenario *scenario, const SolForecastSettings *settings,
                               SolForecastProgress progress, gpointer data);

SolForecast *sol_forecast_ref (SolForecast *forecast);
void sol_forecast_unref (SolForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolForecast, sol_forecast_unref)

/* The counts when every game has stopped. */
static inline const SolNightCounts *
sol_forecast_last (const SolForecast *forecast)
{
  return &forecast->by_night[forecast->settings.nights];
}

/* Plays one game of a forecast again, and returns its actions (SolAction). */
GArray *sol_forecast_replay (const SolScenario *scenario, const SolForecastSettings *settings,
                             guint game);
