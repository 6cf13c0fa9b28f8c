/* Names a forecast's chances, and finds those that an edit has changed. */
#include "engine/study/forecast/chances.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const guint n_subjects[SOL_N_CHANCE_KINDS] = {
  [SOL_CHANCE_ENDING] = SOL_N_ENDINGS,
  [SOL_CHANCE_CRASH] = 1,
  [SOL_CHANCE_LORD] = SOL_N_LORDS,
  [SOL_CHANCE_STRONGHOLD] = SOL_N_GARRISONS,
};

static bool
has_fates (SolChanceKind kind)
{
  return kind == SOL_CHANCE_LORD || kind == SOL_CHANCE_STRONGHOLD;
}

bool
sol_chance_applies (SolChance chance, const SolForecast *forecast)
{
  const SolScenario *scenario = &forecast->scenario;

  switch (chance.kind)
    {
    case SOL_CHANCE_ENDING:
      return chance.index < SOL_ENDING_ALLY_SLAIN || scenario->rules.revenge;
    case SOL_CHANCE_LORD:
      return sol_scenario_has_living (scenario, chance.index);
    case SOL_CHANCE_STRONGHOLD:
      return scenario->places[chance.index].used;
    default:
      return true;
    }
}

GArray *
sol_forecast_list_chances (const SolForecast *forecast)
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (SolChance));

  for (SolChanceKind kind = 0; kind < SOL_N_CHANCE_KINDS; kind++)
    for (guint index = 0; index < n_subjects[kind]; index++)
      for (SolFate fate = 0; fate < (has_fates (kind) ? SOL_N_FATES : 1); fate++)
        {
          const SolChance chance = { kind, index, fate };

          if (sol_chance_applies (chance, forecast))
            g_array_append_val (chances, chance);
        }
  return chances;
}

GArray *
sol_forecast_list_subjects (const SolForecast *forecast, SolChanceKind kind)
{
  g_autoptr (GArray) chances = sol_forecast_list_chances (forecast);
  GArray *subjects = g_array_new (FALSE, FALSE, sizeof (SolChance));

  for (guint i = 0; i < chances->len; i++)
    {
      const SolChance chance = g_array_index (chances, SolChance, i);

      if (chance.kind == kind && chance.fate == SOL_FATE_ATTACKED)
        g_array_append_val (subjects, chance);
    }
  return subjects;
}

SolCount
sol_chance_count (SolChance chance, const SolForecast *forecast, guint night)
{
  const SolNightCounts *counts = &forecast->by_night[night];

  switch (chance.kind)
    {
    case SOL_CHANCE_ENDING:
      return counts->endings[chance.index];
    case SOL_CHANCE_LORD:
      return counts->lords[chance.index][chance.fate];
    case SOL_CHANCE_STRONGHOLD:
      return counts->strongholds[chance.index][chance.fate];
    default:
      return counts->crashes;
    }
}

SolEstimate
sol_chance_share (SolChance chance, const SolForecast *forecast, guint night)
{
  return sol_estimate_share (sol_chance_count (chance, forecast, night).games, forecast->games);
}

bool
sol_chance_is_untouched (SolChance chance, const SolForecast *forecast)
{
  for (chance.fate = 0; chance.fate < SOL_N_FATES; chance.fate++)
    if (sol_chance_count (chance, forecast, forecast->settings.nights).games != 0)
      return false;
  return true;
}

guint
sol_chance_example_night (SolChance chance, const SolForecast *forecast, guint night)
{
  const guint example = sol_chance_count (chance, forecast, night).example;

  if (chance.kind == SOL_CHANCE_ENDING && chance.index == SOL_ENDING_NONE)
    return night;
  for (; night > 0; night--)
    {
      const SolCount earlier = sol_chance_count (chance, forecast, night - 1);

      if (earlier.games == 0 || earlier.example != example)
        break;
    }
  return night;
}

SolCell
sol_chance_cell (SolChance chance, const SolForecast *forecast)
{
  if (!has_fates (chance.kind))
    return SOL_NOWHERE;
  return chance.kind == SOL_CHANCE_LORD ? forecast->scenario.lords[chance.index].record.at
                                        : forecast->scenario.places[chance.index].at;
}

SolPhrase
sol_chance_name (SolChance chance, const SolForecast *forecast)
{
  if (!has_fates (chance.kind))
    return (SolPhrase){ "" };
  return chance.kind == SOL_CHANCE_LORD
             ? sol_lord_name (&forecast->scenario, chance.index)
             : sol_place_name (&forecast->scenario, sol_chance_cell (chance, forecast));
}

char *
sol_chance_tell (SolChance chance, const SolForecast *forecast)
{
  const SolPhrase name = sol_phrase_capitalise (sol_chance_name (chance, forecast));

  if (chance.kind == SOL_CHANCE_ENDING)
    return g_strdup (chance.index == SOL_ENDING_NONE ? _ ("No ending yet")
                                                     : _ (sol_endings[chance.index].label));
  if (chance.kind == SOL_CHANCE_CRASH)
    return g_strdup (_ ("Too many battles crash a Spectrum"));
  if (chance.fate == SOL_FATE_ATTACKED)
    return g_strdup_printf (_ ("%s is attacked"), name.text);
  return g_strdup_printf (chance.kind == SOL_CHANCE_LORD ? _ ("%s dies") : _ ("%s falls"),
                          name.text);
}

static bool
openings_equal (const GArray *a, const GArray *b)
{
  const guint length = a != NULL ? a->len : 0;

  return length == (b != NULL ? b->len : 0)
         && (length == 0 || memcmp (a->data, b->data, length * sizeof (SolAction)) == 0);
}

bool
sol_forecasts_comparable (const SolForecast *a, const SolForecast *b)
{
  return a->settings.player == b->settings.player && a->settings.nights == b->settings.nights
         && openings_equal (a->settings.opening, b->settings.opening);
}

/* Strongholds go by cell and lords by name; 0 is no likeness. Of namesakes, the one on the same
 * cell is the likest. */
static guint
likeness (SolChance chance, const SolForecast *forecast, SolChance peer, const SolForecast *other)
{
  const bool same_cell =
      sol_cell_equal (sol_chance_cell (chance, forecast), sol_chance_cell (peer, other));

  if (!sol_chance_applies (peer, other))
    return 0;
  if (chance.kind != SOL_CHANCE_LORD)
    return same_cell;
  return g_str_equal (sol_chance_name (chance, forecast).text, sol_chance_name (peer, other).text)
             ? 1U + same_cell
             : 0;
}

/* Its own slot is tried first, for the sake of twins. */
static guint
find_likest (SolChance chance, const SolForecast *forecast, const SolForecast *other,
             SolChance *likest)
{
  const guint utmost = chance.kind == SOL_CHANCE_LORD ? 2 : 1;
  guint best = 0;

  for (guint i = 0; i < n_subjects[chance.kind] && best < utmost; i++)
    {
      const SolChance peer = { chance.kind, (chance.index + i) % n_subjects[chance.kind],
                               chance.fate };
      const guint like = likeness (chance, forecast, peer, other);

      if (like > best)
        *likest = peer;
      best = MAX (best, like);
    }
  return best;
}

/* False if there is none, or it is more like another: a lord may take a name that is in use. */
static bool
find_same (SolChance chance, const SolForecast *forecast, const SolForecast *other, SolChance *same)
{
  const guint like = find_likest (chance, forecast, other, same);
  SolChance rival;

  return like != 0 && find_likest (*same, other, forecast, &rival) == like;
}

bool
sol_chance_match (SolChance chance, const SolForecast *forecast, const SolForecast *before,
                  SolChance *match)
{
  if (before == NULL || !sol_forecasts_comparable (forecast, before))
    return false;
  if (has_fates (chance.kind) && find_same (chance, forecast, before, match))
    return true;

  /* One that was renamed or moved is still in its slot, unless that now holds another. */
  const bool displaced = has_fates (chance.kind) && find_same (chance, before, forecast, match);
  *match = chance;
  return !displaced && sol_chance_applies (chance, before);
}

static double
size_of (const SolChange *change)
{
  return fabs (change->after.value - change->before.value);
}

static int
greatest_first (gconstpointer a, gconstpointer b)
{
  return (size_of (a) < size_of (b)) - (size_of (a) > size_of (b));
}

static bool
find_change (SolChance chance, const SolForecast *forecast, const SolForecast *before,
             SolChange *greatest)
{
  SolChance match;

  *greatest = (SolChange){ .chance = chance };
  if (!sol_chance_match (chance, forecast, before, &match))
    return false;
  for (guint night = 0; night <= forecast->settings.nights; night++)
    {
      const SolChange change = { chance, night, sol_chance_share (match, before, night),
                                 sol_chance_share (chance, forecast, night) };

      if (size_of (&change) > size_of (greatest)
          && sol_estimates_differ (change.before, change.after))
        *greatest = change;
    }
  return size_of (greatest) > 0;
}

GArray *
sol_forecast_list_changes (const SolForecast *forecast, const SolForecast *before)
{
  g_autoptr (GArray) chances = sol_forecast_list_chances (forecast);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (SolChange));
  SolChange change;

  for (guint i = 0; i < chances->len; i++)
    if (find_change (g_array_index (chances, SolChance, i), forecast, before, &change))
      g_array_append_val (changes, change);
  g_array_sort (changes, greatest_first);
  return changes;
}

char *
sol_change_tell (const SolChange *change, const SolForecast *forecast)
{
  g_autofree char *what = sol_chance_tell (change->chance, forecast);

  /* Translators: the first is as in "Lord Blood is attacked"; the others are shares with intervals.
   */
  return g_strdup_printf (_ ("%s by night %u: %s, where it was %s"), what, change->night,
                          sol_share_tell (change->after).text,
                          sol_share_tell (change->before).text);
}

char *
sol_forecast_tell_comparison (const SolForecast *forecast, const SolForecast *before)
{
  if (!sol_forecasts_comparable (forecast, before))
    return g_strdup (_ (
        "The earlier forecast had another player, opening or number of nights, so the two are not compared."));

  g_autoptr (GArray) changes = sol_forecast_list_changes (forecast, before);
  if (changes->len == 0)
    return g_strdup (_ ("Any difference from the earlier forecast is only noise."));
  return g_strdup_printf (
      ngettext (
          "%u chance has changed since the earlier forecast. Any other difference is only noise.",
          "%u chances have changed since the earlier forecast. Any other difference is only noise.",
          changes->len),
      changes->len);
}
