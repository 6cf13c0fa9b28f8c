/* A tally counts each thing on the night when it first happens, so a night costs only its news.
 * The total turns those into counts "by night". */
#include "engine/study/forecast/tally.h"

#include "engine/study/check/night-report.h"

/* What has already been counted of the game being played. */
typedef struct
{
  guint number;
  guint night; /* the last that fell */
  guint32 lords[SOL_N_FATES];
  bool strongholds[SOL_N_GARRISONS][SOL_N_FATES];
  bool dark; /* between dusk and dawn */
  bool crashed, met;
  guint64 units[SOL_N_SIDES];
  SolNightReport battles;
} Seen;

struct SolTally
{
  const SolScenario *scenario;
  const SolForecastSettings *settings;
  SolPlayer *player;
  SolListener listener;
  SolGame start, game;
  guint parked[SOL_N_SIDES]; /* units */
  Seen seen;

  guint games, latest_night;
  guint64 nights_played, attacks, attacks_met;
  SolCount meetings;
  SolNightCounts *news; /* `men` holds changes, which wrap when they are losses */
  SolNightMaps *maps;
};

static guint
count_maps (const SolForecastSettings *settings)
{
  return settings->maps ? MIN (settings->nights, SOL_FORECAST_MAP_NIGHTS) + 1 : 0;
}

static void
count (const SolTally *tally, SolCount *figure)
{
  if (figure->games++ == 0)
    figure->example = tally->seen.number;
}

static SolNightCounts *
tonight (const SolTally *tally)
{
  return &tally->news[tally->seen.night];
}

static SolNightMaps *
tonights_maps (const SolTally *tally)
{
  return tally->seen.night < count_maps (tally->settings) ? &tally->maps[tally->seen.night] : NULL;
}

static void
count_lords (SolTally *tally, guint32 lords, SolFate fate, guint night)
{
  for (guint32 fresh = lords & ~tally->seen.lords[fate]; fresh != 0; fresh &= fresh - 1)
    count (tally, &tally->news[night].lords[g_bit_nth_lsf (fresh, -1)][fate]);
  tally->seen.lords[fate] |= lords;
}

static void
count_stronghold (SolTally *tally, int place, SolFate fate)
{
  if (place < 0 || place >= SOL_N_GARRISONS || tally->seen.strongholds[place][fate])
    return;
  tally->seen.strongholds[place][fate] = true;
  count (tally, &tonight (tally)->strongholds[place][fate]);
}

static void
count_battle (SolTally *tally, const SolEvent *event)
{
  SolNightMaps *maps = tonights_maps (tally);

  count_lords (tally, event->battle->muster.lords, SOL_FATE_ATTACKED, tally->seen.night);
  count_stronghold (tally, event->battle->muster.garrison, SOL_FATE_ATTACKED);
  sol_night_report_add (&tally->seen.battles, event->cell);
  if (maps != NULL && sol_cell_is_on_map (event->cell))
    count (tally, &maps->cells[SOL_HEAT_BATTLES][sol_cell_index (event->cell)]);
}

/* One whom a beast kills by day is dead by the coming night. */
static void
count_death (SolTally *tally, const SolEvent *event)
{
  const guint night = tally->seen.night + !tally->seen.dark;

  count_lords (tally, (guint32) 1 << event->who, SOL_FATE_LOST,
               MIN (night, tally->settings->nights));
}

static void
hear (const SolEvent *event, gpointer data)
{
  SolTally *tally = data;

  switch (event->kind)
    {
    case SOL_EVENT_NIGHT_FELL:
      tally->seen.night++;
      tally->seen.dark = true;
      tally->seen.battles.n_battles = 0;
      break;
    case SOL_EVENT_BATTLE:
      count_battle (tally, event);
      break;
    case SOL_EVENT_CAPTURED:
      count_stronghold (tally, event->who, SOL_FATE_LOST);
      break;
    case SOL_EVENT_DIED:
      count_death (tally, event);
      break;
    case SOL_EVENT_ATTACK_MET:
      tally->attacks++;
      tally->attacks_met += event->detail != 0;
      tally->seen.met |= event->detail != 0;
      break;
    default:
      break;
    }
}

static void
count_units (const SolGame *game, guint units[SOL_N_SIDES])
{
  const SolImage *image = &game->image;
  guint all = 0, free = 0;

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    all += image->regiments[i].size;
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    {
      const guint size = image->garrisons[i].size;

      all += size;
      free += sol_garrison_side (image->garrisons[i]) == SOL_SIDE_FREE ? size : 0;
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &image->lords[i];
      const guint size = sol_lord_units (lord);

      all += lord->life != 0 ? size : 0;
      free += lord->life != 0 && sol_game_side (game, i) == SOL_SIDE_FREE ? size : 0;
    }
  units[SOL_SIDE_FREE] = free;
  units[SOL_SIDE_DARK] = all - free;
}

static void
count_men (SolTally *tally)
{
  guint units[SOL_N_SIDES];

  count_units (&tally->game, units);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    {
      const guint64 now = units[side] - tally->parked[side], before = tally->seen.units[side];

      tonight (tally)->men[side].sum += now - before;
      tonight (tally)->men[side].squares += now * now - before * before;
      tally->seen.units[side] = now;
    }
}

static void
map_enemy (const SolTally *tally, SolNightMaps *maps)
{
  SolCellSet held = { 0 };

  maps->games++;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegimentRecord regiment = tally->game.image.regiments[i];
      const SolCell cell = sol_regiment_cell (regiment);

      if (regiment.size != 0 && sol_cell_is_on_map (cell) && !sol_cell_set_has (&held, cell))
        {
          sol_cell_set_add (&held, cell);
          count (tally, &maps->cells[SOL_HEAT_ENEMY][sol_cell_index (cell)]);
        }
    }
}

static void
count_dawn (SolTally *tally)
{
  SolNightMaps *maps = tonights_maps (tally);

  tally->seen.dark = false;
  count_men (tally);
  if (maps != NULL)
    map_enemy (tally, maps);
  if (sol_night_report_overflows (&tally->seen.battles, tally->scenario) && !tally->seen.crashed)
    {
      tally->seen.crashed = true;
      count (tally, &tonight (tally)->crashes);
    }
}

static void
act (SolTally *tally, SolAction action, GArray *record)
{
  if (sol_game_act (&tally->game, action, &tally->listener) != SOL_ALLOWED)
    return;
  if (record != NULL)
    g_array_append_val (record, action);
  if (tally->seen.dark)
    count_dawn (tally);
}

static bool
goes_on (const SolTally *tally)
{
  return tally->game.ending == SOL_ENDING_NONE && tally->seen.night < tally->settings->nights;
}

/* A game that goes on is counted for its last night, and the total carries it backwards. */
static void
count_ending (SolTally *tally)
{
  count (tally, &tonight (tally)->endings[tally->game.ending]);
  if (tally->seen.met)
    count (tally, &tally->meetings);
  tally->games++;
  tally->nights_played += tally->seen.night;
  tally->latest_night = MAX (tally->latest_night, tally->seen.night);
}

void
sol_tally_play (SolTally *tally, guint game, GArray *record)
{
  const SolForecastSettings *settings = tally->settings;
  const GArray *opening = settings->opening;

  tally->seen = (Seen){ .number = game };
  tally->game = tally->start;
  sol_random_seed (&tally->game.random, settings->seed + game);
  if (tally->player != NULL)
    sol_player_begin (tally->player, settings->player, settings->seed + game);
  count_dawn (tally);

  for (guint i = 0; opening != NULL && i < opening->len && goes_on (tally); i++)
    act (tally, g_array_index (opening, SolAction, i), record);
  while (goes_on (tally))
    {
      if (tally->player != NULL)
        sol_player_play_day (tally->player, &tally->game, &tally->listener, record);
      act (tally, sol_action (SOL_ACTION_NIGHT, 0), record);
    }
  count_ending (tally);
}

/* The spare garrisons that compiling parks in the waste are nobody's men. */
static void
count_parked (SolTally *tally)
{
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (!tally->scenario->places[i].used)
      {
        const SolGarrisonRecord garrison = tally->start.image.garrisons[i];

        tally->parked[sol_garrison_side (garrison)] += garrison.size;
      }
}

SolTally *
sol_tally_new (const SolScenario *scenario, const SolForecastSettings *settings)
{
  SolTally *tally = g_new0 (SolTally, 1);

  tally->scenario = scenario;
  tally->settings = settings;
  tally->listener = (SolListener){ hear, tally, true };
  sol_game_start (&tally->start, scenario, 0);
  count_parked (tally);
  if (settings->player != SOL_PLAYER_IDLE)
    tally->player = sol_player_new (&tally->start);
  tally->news = g_new0 (SolNightCounts, settings->nights + 1);
  tally->maps = g_new0 (SolNightMaps, count_maps (settings));
  return tally;
}

void
sol_tally_free (SolTally *tally)
{
  g_clear_pointer (&tally->player, sol_player_free);
  g_free (tally->news);
  g_free (tally->maps);
  g_free (tally);
}

static void
add_counts (SolCount *to, const SolCount *from, gsize n_counts)
{
  for (gsize i = 0; i < n_counts; i++)
    sol_count_add (&to[i], from[i]);
}

/* All but the games that go on. */
static void
add_night (SolNightCounts *to, const SolNightCounts *from)
{
  add_counts (to->endings + 1, from->endings + 1, SOL_N_ENDINGS - 1);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    add_counts (to->lords[i], from->lords[i], SOL_N_FATES);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    add_counts (to->strongholds[i], from->strongholds[i], SOL_N_FATES);
  sol_count_add (&to->crashes, from->crashes);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    {
      to->men[side].sum += from->men[side].sum;
      to->men[side].squares += from->men[side].squares;
    }
}

static void
add_tally (SolForecast *total, const SolTally *tally)
{
  const guint last = total->settings.nights;

  total->games += tally->games;
  total->nights_played += tally->nights_played;
  total->attacks += tally->attacks;
  total->attacks_met += tally->attacks_met;
  sol_count_add (&total->meetings, tally->meetings);
  sol_count_add (&total->by_night[last].endings[SOL_ENDING_NONE],
                 tally->news[last].endings[SOL_ENDING_NONE]);
  for (guint night = 0; night <= MIN (tally->latest_night + 1, last); night++)
    add_night (&total->by_night[night], &tally->news[night]);
  for (guint night = 0; night < MIN (total->n_maps, tally->latest_night + 1); night++)
    {
      total->maps[night].games += tally->maps[night].games;
      for (SolHeatKind heat = 0; heat < SOL_N_HEATS; heat++)
        add_counts (total->maps[night].cells[heat], tally->maps[night].cells[heat], SOL_N_CELLS);
    }
}

static void
accumulate (SolForecast *total)
{
  SolNightCounts *nights = total->by_night;

  for (guint night = total->settings.nights; night > 0; night--)
    for (SolEnding ending = 0; ending < SOL_N_ENDINGS; ending++)
      sol_count_add (&nights[night - 1].endings[SOL_ENDING_NONE], nights[night].endings[ending]);
  for (guint night = 1; night <= total->settings.nights; night++)
    add_night (&nights[night], &nights[night - 1]);
}

SolForecast *
sol_tally_total (SolTally *const *tallies, guint n_tallies)
{
  SolForecast *total = g_atomic_rc_box_new0 (SolForecast);

  total->scenario = *tallies[0]->scenario;
  total->settings = *tallies[0]->settings;
  if (total->settings.opening != NULL)
    total->settings.opening = g_array_copy (total->settings.opening);
  total->by_night = g_new0 (SolNightCounts, total->settings.nights + 1);
  total->n_maps = count_maps (&total->settings);
  total->maps = g_new0 (SolNightMaps, total->n_maps);
  for (guint i = 0; i < n_tallies; i++)
    add_tally (total, tallies[i]);
  accumulate (total);
  return total;
}
