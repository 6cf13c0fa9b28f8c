/* Plans Doomdark's war, and raises or lowers its menace until the forecast gives the difficulty. */
#include "engine/generate/work.h"

#include "engine/study/forecast/figures.h"

enum
{
  MEASUREMENTS = 9,
  CHOOSY_MEASUREMENTS = 6, /* after these, any result with the right rating will do */
  STOUT_HEIR = 250,        /* his life with no menace */
  FRAIL_HEIR = 70,
};

/* The wins aimed at lie well inside the rating, so that other games give the same rating. */
static const struct
{
  SolRating rating;
  guint8 least_wins, most_wins;
  guint8 first_menace;
} levels[SOL_N_DIFFICULTIES] = {
  [SOL_DIFFICULTY_EASY] = { SOL_RATING_EASY, 88, 100, 10 },
  [SOL_DIFFICULTY_FAIR] = { SOL_RATING_FAIR, 58, 72, 45 },
  [SOL_DIFFICULTY_HARD] = { SOL_RATING_HARD, 24, 41, 70 },
  [SOL_DIFFICULTY_BRUTAL] = { SOL_RATING_BRUTAL, 2, 9, 90 },
};

static bool
keep_measuring (SolForecast *so_far, gpointer work)
{
  return sol_work_show (work, NULL);
}

static SolForecast *
measure (SolWork *work)
{
  const SolForecastSettings settings = {
    .games = SOL_DIFFICULTY_GAMES,
    .nights = SOL_FORECAST_NIGHTS,
    .player = SOL_PLAYER_BOTH,
  };

  return sol_forecast_run (work->world, &settings, keep_measuring, work);
}

/* An author's heir is left as he is. */
static void
set_menace (SolWork *work, const bool *leads_home, guint menace)
{
  sol_muster_regiments (work, leads_home, menace);
  if (work->from_nothing)
    work->world->lords[SOL_LORD_HEIR].record.life =
        (guint8) (STOUT_HEIR - (STOUT_HEIR - FRAIL_HEIR) * menace / SOL_MAX_MENACE);
}

/* Bisects. Each muster is drawn afresh, so even a closed range is worth another try. */
static bool
meet_difficulty (SolWork *work, const bool *leads_home, GError **error)
{
  const SolDifficulty difficulty = work->recipe->difficulty;
  guint least = 0, most = SOL_MAX_MENACE, menace = levels[difficulty].first_menace;

  if (!sol_work_show (work, error))
    return false;
  for (guint i = 0; i < MEASUREMENTS; i++)
    {
      set_menace (work, leads_home, menace);

      g_autoptr (SolForecast) forecast = measure (work);
      if (!sol_work_show (work, error))
        return false;

      const guint wins = sol_forecast_ended (forecast, SOL_FORECAST_NIGHTS, sol_victories ()).games;
      const bool too_easy = wins > levels[difficulty].most_wins;
      if (i < CHOOSY_MEASUREMENTS ? !too_easy && wins >= levels[difficulty].least_wins
                                  : sol_forecast_rating (forecast) == levels[difficulty].rating)
        return true;
      *(too_easy ? &least : &most) = menace;
      menace = (least + most + 1) / 2;
    }
  return sol_work_fail (
      error, _ ("No war on this land measures as “%s”. Choose another “difficulty” or seed."),
      sol_difficulties[difficulty].id);
}

bool
sol_stage_war (SolWork *work, GError **error)
{
  bool leads_home[SOL_N_PLACES];

  if (!sol_plan_routes (work, leads_home, error))
    return false;
  if (work->recipe->difficulty != SOL_DIFFICULTY_ANY)
    return meet_difficulty (work, leads_home, error);
  sol_muster_regiments (work, leads_home, SOL_USUAL_MENACE);
  return true;
}
