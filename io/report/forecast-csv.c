/* A forecast as CSV: one row for each figure on each night, as a pivot table wants it. */
#include "io/report/csv.h"
#include "io/report/forecast.h"

static void
append_estimate (GString *csv, SolEstimate estimate, const char *format)
{
  const double values[] = { estimate.value, estimate.low, estimate.high };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    g_string_append_printf (csv, ",%s", g_ascii_formatd (digits, sizeof digits, format, values[i]));
  g_string_append (csv, "\r\n");
}

/* The columns kind, name, x, y and figure. */
static char *
describe (SolChance chance, const SolForecast *forecast)
{
  if (chance.kind == SOL_CHANCE_ENDING)
    return g_strdup_printf ("game,,,,%s", sol_endings[chance.index].id);
  if (chance.kind == SOL_CHANCE_CRASH)
    return g_strdup ("game,,,,crash");

  const SolCell cell = sol_chance_cell (chance, forecast);
  GString *columns = g_string_new (chance.kind == SOL_CHANCE_LORD ? "lord," : "stronghold,");
  sol_csv_append_text (columns, sol_chance_name (chance, forecast).text);
  g_string_append_printf (columns, ",%u,%u,%s", cell.x, cell.y, sol_fate_id (chance));
  return g_string_free (columns, FALSE);
}

static void
append_chance (GString *csv, const SolForecast *forecast, SolChance chance)
{
  g_autofree char *columns = describe (chance, forecast);

  for (guint night = 1; night <= forecast->settings.nights; night++)
    {
      g_string_append_printf (csv, "%s,%u,%u,%u", columns, night,
                              sol_chance_count (chance, forecast, night).games, forecast->games);
      append_estimate (csv, sol_chance_share (chance, forecast, night), "%.6f");
    }
}

static void
append_men (GString *csv, const SolForecast *forecast, SolSide side)
{
  for (guint night = 0; night <= forecast->settings.nights; night++)
    {
      g_string_append_printf (csv, "side,%s,,,men,%u,,%u", sol_side_id (side), night,
                              forecast->games);
      append_estimate (csv, sol_forecast_men (forecast, night, side), "%.1f");
    }
}

static void
append_attacks (GString *csv, const SolForecast *forecast)
{
  g_string_append_printf (csv, "game,,,,attack-met,%u,%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT,
                          forecast->settings.nights, forecast->attacks_met, forecast->attacks);
  append_estimate (csv, sol_estimate_share (forecast->attacks_met, forecast->attacks), "%.6f");
}

static void
append_median (GString *csv, const SolForecast *forecast, const char *id, SolEndingSet endings)
{
  const guint last = forecast->settings.nights;
  SolEstimate median;

  if (!sol_forecast_median_nights (forecast, endings, &median))
    return;
  g_string_append_printf (csv, "game,%s,,,median-nights,%u,,%u", id, last,
                          sol_forecast_ended (forecast, last, endings).games);
  append_estimate (csv, median, "%.0f");
}

static void
append_difficulty (GString *csv, const SolForecast *forecast)
{
  const guint last = forecast->settings.nights;

  g_string_append_printf (csv, "game,,,,won,%u,%u,%u", last,
                          sol_forecast_ended (forecast, last, sol_victories ()).games,
                          forecast->games);
  append_estimate (csv, sol_forecast_win_rate (forecast), "%.6f");
  append_median (csv, forecast, "won", sol_victories ());
  for (SolEnding ending = SOL_ENDING_NONE + 1; ending < SOL_N_ENDINGS; ending++)
    append_median (csv, forecast, sol_endings[ending].id, 1U << ending);
}

char *
sol_forecast_to_csv (const SolForecast *forecast)
{
  g_autoptr (GArray) chances = sol_forecast_list_chances (forecast);
  GString *csv = g_string_new ("kind,name,x,y,figure,night,count,of,value,low,high\r\n");

  for (guint i = 0; i < chances->len; i++)
    append_chance (csv, forecast, g_array_index (chances, SolChance, i));
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    append_men (csv, forecast, side);
  append_difficulty (csv, forecast);
  if (forecast->attacks != 0)
    append_attacks (csv, forecast);
  return g_string_free (csv, FALSE);
}
