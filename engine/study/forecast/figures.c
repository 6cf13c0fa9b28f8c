/* Estimates from a forecast's counts, and difficulty in plain words. */
#include "engine/study/forecast/figures.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define Z_95 1.959963984540054

enum
{
  FEWEST_TO_BOUND_A_MEDIAN = 6, /* five games all fall on one side of it 6% of the time */
};

const SolTerm sol_ratings[SOL_N_RATINGS] = {
  [SOL_RATING_EASY] = { "easy", N_ ("Easy") },
  [SOL_RATING_FAIR] = { "fair", N_ ("Fair") },
  [SOL_RATING_HARD] = { "hard", N_ ("Hard") },
  [SOL_RATING_BRUTAL] = { "brutal", N_ ("Brutal") },
  [SOL_RATING_UNWON] = { "unwon", N_ ("Never Won") },
};

SolEstimate
sol_estimate_share (guint64 count, guint64 total)
{
  if (total == 0)
    return (SolEstimate){ 0, 0, 1 };

  const double n = (double) total, share = (double) count / n, pull = Z_95 * Z_95 / n;
  const double middle = (share + pull / 2) / (1 + pull);
  const double reach = Z_95 * sqrt (share * (1 - share) / n + pull / (4 * n)) / (1 + pull);
  return (SolEstimate){ share, count == 0 ? 0 : middle - reach,
                        count == total ? 1 : middle + reach };
}

SolEstimate
sol_forecast_men (const SolForecast *forecast, guint night, SolSide side)
{
  const SolMoments units = forecast->by_night[night].men[side];
  const double n = MAX (forecast->games, 1), mean = (double) units.sum / n;
  const double variance = MAX ((double) units.squares - n * mean * mean, 0) / MAX (n - 1, 1);
  const double reach = Z_95 * sqrt (variance / n);

  return (SolEstimate){ SOL_MEN_PER_UNIT * mean, SOL_MEN_PER_UNIT * MAX (mean - reach, 0),
                        SOL_MEN_PER_UNIT * (mean + reach) };
}

/* A forecast has thousands of figures, and at 95% dozens would differ by luck alone. So the gap
 * must be twice the margin of the difference, which luck does about once in 10,000. */
bool
sol_estimates_differ (SolEstimate a, SolEstimate b)
{
  const SolEstimate less = a.value < b.value ? a : b, more = a.value < b.value ? b : a;

  return more.value - less.value > 2 * hypot (less.high - less.value, more.value - more.low);
}

SolEndingSet
sol_victories (void)
{
  SolEndingSet endings = 0;

  for (SolEnding ending = 0; ending < SOL_N_ENDINGS; ending++)
    endings |= (SolEndingSet) sol_ending_is_victory (ending) << ending;
  return endings;
}

SolEndingSet
sol_defeats (void)
{
  return ((1U << SOL_N_ENDINGS) - 1) & ~sol_victories () & ~(1U << SOL_ENDING_NONE);
}

SolCount
sol_forecast_ended (const SolForecast *forecast, guint night, SolEndingSet endings)
{
  SolCount count = { 0 };

  for (SolEnding ending = 0; ending < SOL_N_ENDINGS; ending++)
    if (endings >> ending & 1)
      sol_count_add (&count, forecast->by_night[night].endings[ending]);
  return count;
}

/* The nights of the game that is `rank` from the shortest, from 1. */
static double
nights_at_rank (const SolForecast *forecast, SolEndingSet endings, double rank)
{
  guint night = 0;

  while (night < forecast->settings.nights
         && sol_forecast_ended (forecast, night, endings).games < rank)
    night++;
  return night;
}

/* The interval runs between the ranks that a fair coin puts either side of the middle. */
bool
sol_forecast_median_nights (const SolForecast *forecast, SolEndingSet endings, SolEstimate *median)
{
  const double n = sol_forecast_ended (forecast, forecast->settings.nights, endings).games;
  const double reach = Z_95 * sqrt (n) / 2;

  if (n == 0)
    return false;
  *median = (SolEstimate){ nights_at_rank (forecast, endings, n / 2),
                           nights_at_rank (forecast, endings, MAX (floor (n / 2 - reach), 1)),
                           nights_at_rank (forecast, endings, MIN (ceil (n / 2 + reach + 1), n)) };
  if (n < FEWEST_TO_BOUND_A_MEDIAN)
    *median = (SolEstimate){ median->value, 0, forecast->settings.nights };
  return true;
}

guint
sol_forecast_longest (const SolForecast *forecast)
{
  return (guint) MAX (nights_at_rank (forecast, sol_victories () | sol_defeats (), forecast->games),
                      1);
}

SolEstimate
sol_forecast_win_rate (const SolForecast *forecast)
{
  return sol_estimate_share (
      sol_forecast_ended (forecast, forecast->settings.nights, sol_victories ()).games,
      forecast->games);
}

SolRating
sol_forecast_rating (const SolForecast *forecast)
{
  const double rate = sol_forecast_win_rate (forecast).value;

  return rate >= 0.8    ? SOL_RATING_EASY
         : rate >= 0.5  ? SOL_RATING_FAIR
         : rate >= 0.15 ? SOL_RATING_HARD
         : rate > 0     ? SOL_RATING_BRUTAL
                        : SOL_RATING_UNWON;
}

SolPhrase
sol_percent (double share)
{
  const double percent = 100 * share;

  /* Rounding must not turn "seldom" into "never", nor "nearly always" into "always". */
  if (percent > 0 && percent < 0.05)
    return sol_phrase (_ ("<%.1f%%"), 0.1);
  if (percent < 100 && percent >= 99.95)
    return sol_phrase (_ (">%.1f%%"), 99.9);
  return sol_phrase (_ ("%.*f%%"), percent > 0 && percent < 100, percent);
}

SolPhrase
sol_share_tell (SolEstimate share)
{
  return sol_phrase ("%s (%.1f–%.1f)", sol_percent (share.value).text, 100 * share.low,
                     100 * share.high);
}

SolPhrase
sol_whole_tell (SolEstimate estimate)
{
  return sol_phrase ("%.0f (%.0f–%.0f)", estimate.value, estimate.low, estimate.high);
}

static char *
tell_idle (const SolForecast *forecast)
{
  const guint nights = forecast->settings.nights;
  const guint lost = sol_forecast_ended (forecast, nights, sol_defeats ()).games;
  SolEstimate median;

  if (!sol_forecast_median_nights (forecast, sol_defeats (), &median))
    return g_strdup_printf (ngettext ("Left alone, the Free are never beaten in %u night.",
                                      "Left alone, the Free are never beaten in %u nights.",
                                      nights),
                            nights);
  if (median.high == 0)
    return g_strdup (_ ("Left alone, the Free lose at the first dusk."));
  return g_strdup_printf (_ ("Left alone, the Free lose %s of games, typically after night %.0f."),
                          sol_percent (sol_estimate_share (lost, forecast->games).value).text,
                          median.value);
}

/* A rating holds for one way of playing, so each sentence names the way. */
static const struct
{
  const char *won, *unwon;
} verdicts[SOL_N_PLAYERS] = {
  /* Translators: the first %s is a rating, such as "Easy". */
  [SOL_PLAYER_QUEST] = { N_ ("%s: the quest wins %s of games, typically on day %.0f."),
                         N_ ("Never won: the quest wins no game by night %u.") },
  [SOL_PLAYER_WAR] = { N_ ("%s: war wins %s of games, typically on day %.0f."),
                       N_ ("Never won: war wins no game by night %u.") },
  [SOL_PLAYER_BOTH] = { N_ ("%s: quest and war win %s of games, typically on day %.0f."),
                        N_ ("Never won: quest and war win no game by night %u.") },
};

char *
sol_forecast_tell_difficulty (const SolForecast *forecast)
{
  const SolPlayerKind player = forecast->settings.player;
  const SolPhrase won = sol_percent (sol_forecast_win_rate (forecast).value);
  SolEstimate median;

  if (!sol_forecast_median_nights (forecast, sol_victories (), &median))
    return player == SOL_PLAYER_IDLE
               ? tell_idle (forecast)
               : g_strdup_printf (_ (verdicts[player].unwon), forecast->settings.nights);
  if (player == SOL_PLAYER_IDLE)
    return g_strdup_printf (_ ("Left alone, the Free win %s of games, typically on day %.0f."),
                            won.text, median.value + 1);
  return g_strdup_printf (_ (verdicts[player].won),
                          _ (sol_ratings[sol_forecast_rating (forecast)].label), won.text,
                          median.value + 1);
}

char *
sol_forecast_tell_margins (const SolForecast *forecast)
{
  const SolPhrase won = sol_share_tell (sol_forecast_win_rate (forecast));
  const guint lost = sol_forecast_ended (forecast, forecast->settings.nights, sol_defeats ()).games;
  const SolPhrase beaten = sol_share_tell (sol_estimate_share (lost, forecast->games));
  GString *text = g_string_new (NULL);
  SolEstimate nights;

  if (sol_forecast_median_nights (forecast, sol_victories (), &nights))
    g_string_printf (
        text, _ ("Won: %s, typically on day %s."), won.text,
        sol_whole_tell ((SolEstimate){ nights.value + 1, nights.low + 1, nights.high + 1 }).text);
  else
    g_string_printf (text, _ ("Won: %s."), won.text);
  g_string_append_c (text, '\n');
  if (sol_forecast_median_nights (forecast, sol_defeats (), &nights))
    g_string_append_printf (text, _ ("Lost: %s, typically after night %s."), beaten.text,
                            sol_whole_tell (nights).text);
  else
    g_string_append_printf (text, _ ("Lost: %s."), beaten.text);
  /* xgettext:no-c-format */
  g_string_append_printf (text, "\n%s", _ ("In brackets are 95% intervals."));
  return g_string_free (text, FALSE);
}
