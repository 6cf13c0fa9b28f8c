/* Plans Doomdark's war, and raises or lowers its menace until the forecast gives the difficulty. */
#include "engine/generate/work.h"

#include "engine/study/forecast/figures.h"

enum
{
  MEASUREMENTS = 7,
  STOUT_HEIR = 250, /* his life with no menace */
  FRAIL_HEIR = 70,
};

static const SolRating ratings[SOL_N_DIFFICULTIES] = {
  [SOL_DIFFICULTY_EASY] = SOL_RATING_EASY,
  [SOL_DIFFICULTY_FAIR] = SOL_RATING_FAIR,
  [SOL_DIFFICULTY_HARD] = SOL_RATING_HARD,
  [SOL_DIFFICULTY_BRUTAL] = SOL_RATING_BRUTAL,
};

static const guint8 first_guesses[SOL_N_DIFFICULTIES] = { 0, 10, 45, 70, 90 };

static SolRating
measure (const SolScenario *world)
{
  const SolForecastSettings settings = {
    .games = SOL_DIFFICULTY_GAMES,
    .nights = SOL_FORECAST_NIGHTS,
    .player = SOL_PLAYER_BOTH,
  };
  g_autoptr (SolForecast) forecast = sol_forecast_run (world, &settings, NULL, NULL);

  return sol_forecast_rating (forecast);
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
  guint least = 0, most = SOL_MAX_MENACE, menace = first_guesses[difficulty];

  for (guint i = 0; i < MEASUREMENTS; i++)
    {
      set_menace (work, leads_home, menace);
      if (!sol_work_show (work, error))
        return false;

      const SolRating rating = measure (work->world);
      if (rating == ratings[difficulty])
        return true;
      *(rating < ratings[difficulty] ? &least : &most) = menace;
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
