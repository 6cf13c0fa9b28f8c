/* A forecast as JSON. docs/forecast.md lists the members. */
#include "io/report/forecast.h"

#include <json-glib/json-glib.h>

static JsonObject *
add_object (JsonObject *parent, const char *name)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, name, object);
  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *name, const char *suffix)
{
  g_autofree char *member = g_strconcat (name, suffix, NULL);
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, member, array);
  return array;
}

static JsonObject *
add_estimate (JsonObject *parent, const char *name, SolEstimate estimate)
{
  JsonObject *object = add_object (parent, name);

  json_object_set_double_member (object, "value", estimate.value);
  json_object_set_double_member (object, "low", estimate.low);
  json_object_set_double_member (object, "high", estimate.high);
  return object;
}

static JsonNode *
new_interval (SolEstimate estimate)
{
  g_autoptr (JsonArray) pair = json_array_sized_new (2);

  json_array_add_double_element (pair, estimate.low);
  json_array_add_double_element (pair, estimate.high);
  return json_node_init_array (json_node_alloc (), pair);
}

static void
add_step (JsonArray *steps, guint night, SolEstimate share)
{
  JsonArray *row = json_array_sized_new (3);

  json_array_add_int_element (row, night);
  json_array_add_double_element (row, share.low);
  json_array_add_double_element (row, share.high);
  json_array_add_array_element (steps, row);
}

/* NAME, NAME_by_night and NAME_intervals. Nights without news share one node, and one interval. */
static void
add_chance (JsonObject *parent, const char *name, const SolForecast *forecast, SolChance chance)
{
  const guint last = forecast->settings.nights;
  const SolCount total = sol_chance_count (chance, forecast, last);
  JsonObject *summary = add_estimate (parent, name, sol_chance_share (chance, forecast, last));
  JsonArray *counts = add_array (parent, name, "_by_night");
  JsonArray *steps = add_array (parent, name, "_intervals");
  JsonNode *count = NULL;

  json_object_set_int_member (summary, "games", total.games);
  if (total.games != 0)
    json_object_set_int_member (summary, "example_game", total.example);
  for (guint night = 1; night <= last; night++)
    {
      const guint games = sol_chance_count (chance, forecast, night).games;
      const bool same = count != NULL && json_node_get_int (count) == games;

      count = same ? json_node_ref (count) : json_node_init_int (json_node_alloc (), games);
      json_array_add_element (counts, count);
      if (!same)
        add_step (steps, night, sol_chance_share (chance, forecast, night));
    }
}

static void
add_median (JsonObject *parent, const char *name, const SolForecast *forecast, SolEndingSet endings)
{
  SolEstimate median;

  if (sol_forecast_median_nights (forecast, endings, &median))
    add_estimate (parent, name, median);
  else
    json_object_set_null_member (parent, name);
}

static void
add_settings (JsonObject *root, const SolForecast *forecast)
{
  const SolForecastSettings *settings = &forecast->settings;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, settings->seed);

  json_object_set_string_member (root, "player", sol_players[settings->player].id);
  if (settings->seed <= G_MAXINT64)
    json_object_set_int_member (root, "seed", (gint64) settings->seed);
  else
    json_object_set_string_member (root, "seed", seed);
  json_object_set_int_member (root, "nights", settings->nights);
  json_object_set_int_member (root, "games", forecast->games);
  json_object_set_int_member (root, "nights_played", (gint64) forecast->nights_played);
}

static void
add_endings (JsonObject *root, const SolForecast *forecast)
{
  JsonObject *counts = add_object (root, "endings");
  JsonObject *details = add_object (root, "ending_details");

  for (SolEnding ending = 0; ending < SOL_N_ENDINGS; ending++)
    {
      const SolChance chance = { SOL_CHANCE_ENDING, ending, 0 };
      if (!sol_chance_applies (chance, forecast))
        continue;

      JsonObject *detail = add_object (details, sol_endings[ending].id);
      json_object_set_int_member (counts, sol_endings[ending].id,
                                  sol_forecast_last (forecast)->endings[ending].games);
      if (ending != SOL_ENDING_NONE)
        add_median (detail, "median_nights", forecast, 1U << ending);
      add_chance (detail, "reached", forecast, chance);
    }
}

static void
add_difficulty (JsonObject *root, const SolForecast *forecast)
{
  JsonObject *difficulty = add_object (root, "difficulty");

  json_object_set_string_member (difficulty, "rating",
                                 sol_ratings[sol_forecast_rating (forecast)].id);
  add_estimate (difficulty, "win_rate", sol_forecast_win_rate (forecast));
  add_median (difficulty, "median_nights_to_win", forecast, sol_victories ());
}

static void
add_men (JsonObject *parent, const SolForecast *forecast, SolSide side)
{
  JsonObject *men = add_object (parent, sol_side_id (side));

  json_object_set_int_member (men, "start", (gint64) sol_forecast_men (forecast, 0, side).value);
  add_estimate (men, "left", sol_forecast_men (forecast, forecast->settings.nights, side));

  JsonArray *means = add_array (men, "left", "_by_night");
  JsonArray *intervals = add_array (men, "left", "_interval_by_night");
  for (guint night = 1; night <= forecast->settings.nights; night++)
    {
      const SolEstimate estimate = sol_forecast_men (forecast, night, side);

      json_array_add_double_element (means, estimate.value);
      json_array_add_element (intervals, new_interval (estimate));
    }
}

static void
add_attacks (JsonObject *root, const SolForecast *forecast)
{
  JsonObject *attacks = add_estimate (
      root, "attacks_met", sol_estimate_share (forecast->attacks_met, forecast->attacks));

  json_object_set_int_member (attacks, "attacks", (gint64) forecast->attacks);
  json_object_set_int_member (attacks, "met", (gint64) forecast->attacks_met);
}

/* Every slot is listed, used or not, so that a script can index by slot. */
static void
add_subjects (JsonArray *array, const SolForecast *forecast, SolChanceKind kind, guint n_slots)
{
  for (SolChance chance = { kind, 0, 0 }; chance.index < n_slots; chance.index++)
    {
      const SolCell cell = sol_chance_cell (chance, forecast);
      JsonObject *subject = json_object_new ();

      json_array_add_object_element (array, subject);
      json_object_set_int_member (subject, "index", chance.index);
      json_object_set_boolean_member (subject, "used", sol_chance_applies (chance, forecast));
      json_object_set_string_member (subject, "name", sol_chance_name (chance, forecast).text);
      json_object_set_int_member (subject, "x", cell.x);
      json_object_set_int_member (subject, "y", cell.y);
      for (chance.fate = 0; chance.fate < SOL_N_FATES; chance.fate++)
        add_chance (subject, sol_fate_id (chance), forecast, chance);
    }
}

static void
add_heat (JsonArray *array, const SolCount *cells, guint games)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (cells[i].games != 0)
      {
        const SolEstimate share = sol_estimate_share (cells[i].games, games);
        JsonArray *row = json_array_sized_new (5);

        json_array_add_int_element (row, sol_cell_from_index (i).x);
        json_array_add_int_element (row, sol_cell_from_index (i).y);
        json_array_add_int_element (row, cells[i].games);
        json_array_add_double_element (row, share.low);
        json_array_add_double_element (row, share.high);
        json_array_add_array_element (array, row);
      }
}

static void
add_maps (JsonArray *array, const SolForecast *forecast)
{
  for (guint night = 1; night < forecast->n_maps && forecast->maps[night].games != 0; night++)
    {
      const SolNightMaps *maps = &forecast->maps[night];
      JsonObject *object = json_object_new ();

      json_array_add_object_element (array, object);
      json_object_set_int_member (object, "games", maps->games);
      add_heat (add_array (object, "enemy", ""), maps->cells[SOL_HEAT_ENEMY], maps->games);
      add_heat (add_array (object, "battles", ""), maps->cells[SOL_HEAT_BATTLES], maps->games);
    }
}

char *
sol_forecast_to_json (const SolForecast *forecast)
{
  g_autoptr (JsonObject) root = json_object_new ();

  add_settings (root, forecast);
  add_endings (root, forecast);
  add_difficulty (root, forecast);
  add_chance (root, "crashed", forecast, (SolChance){ .kind = SOL_CHANCE_CRASH });

  JsonObject *men = add_object (root, "men");
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    add_men (men, forecast, side);
  if (forecast->scenario.rules.revenge)
    add_attacks (root, forecast);
  add_subjects (add_array (root, "lords", ""), forecast, SOL_CHANCE_LORD, SOL_N_LORDS);
  add_subjects (add_array (root, "strongholds", ""), forecast, SOL_CHANCE_STRONGHOLD,
                SOL_N_GARRISONS);
  if (forecast->settings.maps)
    add_maps (add_array (root, "maps", "_by_night"), forecast);

  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  g_autofree char *json = json_to_string (node, false);
  return g_strconcat (json, "\n", NULL);
}
