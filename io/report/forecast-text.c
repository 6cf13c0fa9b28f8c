/* A forecast as tables for a terminal. */
#include "io/report/forecast.h"

#include <glib/gi18n-lib.h>

enum
{
  NAME_WIDTH = 38,
  SHARE_WIDTH = 22,
  PERCENT_WIDTH = 6,
  NIGHT_WIDTH = 8,
};

static const guint sample_nights[] = { 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000 };

static void
append_cell (GString *text, const char *cell, glong width)
{
  g_string_append_printf (text, "%s%*s", cell, (int) MAX (width - g_utf8_strlen (cell, -1), 1), "");
}

static void
end_line (GString *text)
{
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

static void
append_share (GString *text, SolEstimate share)
{
  const int indent =
      MAX (PERCENT_WIDTH - (int) g_utf8_strlen (sol_percent (share.value).text, -1), 0);

  g_string_append_printf (text, "%*s", indent, "");
  append_cell (text, sol_share_tell (share).text, SHARE_WIDTH - indent);
}

static void
append_heading (GString *text, const SolForecast *forecast)
{
  const SolForecastSettings *settings = &forecast->settings;
  g_autofree char *first = g_strdup_printf ("%" G_GUINT64_FORMAT, settings->seed);
  g_autofree char *difficulty = sol_forecast_tell_difficulty (forecast);
  g_autofree char *margins = sol_forecast_tell_margins (forecast);

  g_string_append_printf (text, _ ("Games: %u, from seed %s. Nights: up to %u. Player: %s."),
                          forecast->games, first, settings->nights,
                          sol_players[settings->player].id);
  g_string_append_printf (text, "\n\n%s\n\n%s\n", difficulty, margins);
}

static void
append_median (GString *text, const SolForecast *forecast, SolEnding ending)
{
  SolEstimate median;

  if (ending != SOL_ENDING_NONE && sol_forecast_median_nights (forecast, 1U << ending, &median))
    g_string_append (text, sol_whole_tell (median).text);
}

static void
append_endings (GString *text, const SolForecast *forecast)
{
  g_autoptr (GArray) chances = sol_forecast_list_chances (forecast);

  g_string_append_c (text, '\n');
  append_cell (text, _ ("Ending"), NAME_WIDTH);
  append_cell (text, _ ("Games"), SHARE_WIDTH);
  g_string_append_printf (text, "%s\n", _ ("Median nights"));
  for (guint i = 0; i < chances->len; i++)
    {
      const SolChance chance = g_array_index (chances, SolChance, i);
      if (chance.kind != SOL_CHANCE_ENDING && chance.kind != SOL_CHANCE_CRASH)
        continue;

      g_autofree char *name = sol_chance_tell (chance, forecast);
      append_cell (text, name, NAME_WIDTH);
      append_share (text, sol_chance_share (chance, forecast, forecast->settings.nights));
      if (chance.kind == SOL_CHANCE_ENDING)
        append_median (text, forecast, chance.index);
      end_line (text);
    }
  if (forecast->attacks != 0)
    {
      append_cell (text, _ ("An attack finds its man"), NAME_WIDTH);
      append_share (text, sol_estimate_share (forecast->attacks_met, forecast->attacks));
      end_line (text);
    }
}

static void
append_men_row (GString *text, const SolForecast *forecast, guint night)
{
  g_string_append_printf (text, "%-*u", NIGHT_WIDTH, night);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    append_cell (text, sol_whole_tell (sol_forecast_men (forecast, night, side)).text,
                 NAME_WIDTH - NIGHT_WIDTH);
  end_line (text);
}

static void
append_men (GString *text, const SolForecast *forecast)
{
  g_string_append_c (text, '\n');
  append_cell (text, _ ("Night"), NIGHT_WIDTH);
  append_cell (text, _ ("Men of the Free"), NAME_WIDTH - NIGHT_WIDTH);
  g_string_append_printf (text, "%s\n", _ ("Men of the enemy"));
  append_men_row (text, forecast, 0);
  for (guint i = 0; i < G_N_ELEMENTS (sample_nights); i++)
    if (sample_nights[i] < forecast->settings.nights)
      append_men_row (text, forecast, sample_nights[i]);
  append_men_row (text, forecast, forecast->settings.nights);
}

static void
append_fates (GString *text, const SolForecast *forecast, SolChance attacked)
{
  const SolChance lost = { attacked.kind, attacked.index, SOL_FATE_LOST };
  const SolCell cell = sol_chance_cell (attacked, forecast);
  const guint last = forecast->settings.nights;
  g_autofree char *name = g_strdup_printf (
      "%s %u,%u", sol_phrase_capitalise (sol_chance_name (attacked, forecast)).text, cell.x,
      cell.y);

  append_cell (text, name, NAME_WIDTH);
  append_share (text, sol_chance_share (attacked, forecast, MIN (1, last)));
  append_share (text, sol_chance_share (attacked, forecast, last));
  append_share (text, sol_chance_share (lost, forecast, last));
  end_line (text);
}

static void
append_subjects (GString *text, const SolForecast *forecast, SolChanceKind kind)
{
  g_autoptr (GArray) chances = sol_forecast_list_subjects (forecast, kind);
  guint untouched = 0;

  g_string_append_c (text, '\n');
  append_cell (text, kind == SOL_CHANCE_LORD ? _ ("Lord") : _ ("Stronghold"), NAME_WIDTH);
  append_cell (text, _ ("Attacked on night 1"), SHARE_WIDTH);
  append_cell (text, _ ("Ever attacked"), SHARE_WIDTH);
  g_string_append_printf (text, "%s\n", kind == SOL_CHANCE_LORD ? _ ("Dies") : _ ("Falls"));
  for (guint i = 0; i < chances->len; i++)
    {
      const SolChance chance = g_array_index (chances, SolChance, i);

      if (sol_chance_is_untouched (chance, forecast))
        untouched++;
      else
        append_fates (text, forecast, chance);
    }
  if (untouched != 0)
    g_string_append_printf (
        text, ngettext ("%u was never attacked.\n", "%u were never attacked.\n", untouched),
        untouched);
}

char *
sol_forecast_to_text (const SolForecast *forecast)
{
  GString *text = g_string_new (NULL);

  append_heading (text, forecast);
  append_endings (text, forecast);
  append_men (text, forecast);
  append_subjects (text, forecast, SOL_CHANCE_LORD);
  append_subjects (text, forecast, SOL_CHANCE_STRONGHOLD);
  return g_string_free (text, FALSE);
}

char *
sol_forecast_changes_to_text (const SolForecast *forecast, const SolForecast *before)
{
  g_autoptr (GArray) changes = sol_forecast_list_changes (forecast, before);
  g_autofree char *summary = sol_forecast_tell_comparison (forecast, before);
  GString *text = g_string_new (summary);

  end_line (text);
  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = sol_change_tell (&g_array_index (changes, SolChange, i), forecast);

      g_string_append_printf (text, "  %s\n", line);
    }
  return g_string_free (text, FALSE);
}
