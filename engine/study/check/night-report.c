/* Wraps the night's report as the game does, counting letters only. */
#include "engine/study/check/night-report.h"

#include "engine/world/names.h"

enum
{
  SCREEN_COLUMNS = 32,
  SCREEN_LINES = 24,
  OPENING_LINES = 6,   /* the sentences before the first domain */
  OPENING_COLUMN = 29, /* and where they end */
};

static void
add_words (SolNightReport *report, const char *words)
{
  while (*words != '\0')
    {
      const guint letters = (guint) strcspn (words, " ");

      report->column += 1 + letters;
      if (report->column > SCREEN_COLUMNS)
        {
          report->lines++;
          report->column = letters;
        }
      words += letters + (words[letters] == ' ');
    }
}

void
sol_night_report_add (SolNightReport *report, const SolScenario *scenario, SolCell cell)
{
  const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell);

  if (report->battles++ == 0)
    report->column = OPENING_COLUMN;
  else
    add_words (report, "and of");
  add_words (report, sol_domain_name (scenario, domain).text);
}

bool
sol_night_report_overflows (const SolNightReport *report)
{
  return OPENING_LINES + report->lines > SCREEN_LINES;
}
