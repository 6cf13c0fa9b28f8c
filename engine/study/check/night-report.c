/* Wraps the night's report as the game does, counting letters only. */
#include "engine/study/check/night-report.h"

#include "engine/world/names.h"

enum
{
  SCREEN_COLUMNS = 32,
  SCREEN_LINES = 24,
  OPENING_LINES = 6,   /* the sentences before the first domain */
  OPENING_COLUMN = 29, /* and where they end */
  ALWAYS_FIT = 9,      /* battles, whatever their names: most nights have no more */
};

typedef struct
{
  guint lines;  /* begun so far */
  guint column; /* where the last word ended */
} Cursor;

static void
add_words (Cursor *cursor, const char *words)
{
  while (*words != '\0')
    {
      const guint letters = (guint) strcspn (words, " ");

      cursor->column += 1 + letters;
      if (cursor->column > SCREEN_COLUMNS)
        {
          cursor->lines++;
          cursor->column = letters;
        }
      words += letters + (words[letters] == ' ');
    }
}

bool
sol_night_report_overflows (const SolNightReport *report, const SolScenario *scenario)
{
  Cursor cursor = { OPENING_LINES, OPENING_COLUMN };

  if (report->n_battles <= ALWAYS_FIT)
    return false;
  for (guint i = 0; i < report->n_battles; i++)
    {
      const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, report->cells[i]);

      add_words (&cursor, i > 0 ? "and of" : "");
      add_words (&cursor, sol_domain_name (scenario, domain).text);
    }
  return cursor.lines > SCREEN_LINES;
}
