/* Runs the rules, and applies fixes and dismissals. */
#include "engine/study/check/checker.h"

static void
check_play (SolChecker *checker)
{
  sol_check_limits (checker);
  sol_check_lords (checker);
  sol_check_garrisons (checker);
  sol_check_regiments (checker);
}

GPtrArray *
sol_check (const SolScenario *scenario)
{
  SolChecker *checker = sol_checker_new (scenario);

  check_play (checker);
  sol_check_routes (checker);
  sol_check_victory (checker);
  sol_check_house_rules (checker);
  sol_check_place_names (checker);
  sol_check_words (checker);
  return sol_checker_finish (checker);
}

char *
sol_check_why_fatal (const SolScenario *scenario)
{
  g_autoptr (SolScenario) plain = sol_scenario_copy (scenario);
  g_autoptr (GString) why = g_string_new (NULL);

  plain->rules = (SolHouseRules){ 0 };

  SolChecker *checker = sol_checker_new (plain);
  check_play (checker);

  g_autoptr (GPtrArray) problems = sol_checker_finish (checker);
  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];

      if (problem->fatal)
        sol_list_append (why, "\n", problem->message);
    }
  return why->len > 0 ? g_strdup (why->str) : NULL;
}

guint
sol_problems_count (const GPtrArray *problems, SolSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];

      count += problem->severity == severity && !problem->dismissed;
    }
  return count;
}

bool
sol_problem_fix (const SolProblem *problem, SolScenario *scenario)
{
  SolProblem next = *problem;

  if (problem->fix == NULL)
    return false;
  problem->fix (scenario, problem);
  for (next.piece.index = 0; next.piece.index < SOL_N_REGIMENTS; next.piece.index++)
    if (problem->stack[next.piece.index])
      problem->fix (scenario, &next);
  return true;
}

/* Makes room by forgetting the warnings that the world no longer gives. */
static void
forget_mended (SolScenario *scenario)
{
  g_autoptr (GPtrArray) problems = sol_check (scenario);

  for (guint i = 0; i < SOL_MAX_DISMISSED; i++)
    {
      bool given = false;

      for (guint j = 0; j < problems->len && !given; j++)
        given = g_str_equal (((SolProblem *) problems->pdata[j])->key, scenario->dismissed[i]);
      if (!given)
        scenario->dismissed[i][0] = '\0';
    }
}

/* The list is kept without gaps, as a file would bring it back. Returns its length. */
static guint
remove_key (SolScenario *scenario, const char *key)
{
  guint kept = 0;

  for (guint i = 0; i < SOL_MAX_DISMISSED; i++)
    if (scenario->dismissed[i][0] != '\0' && !g_str_equal (scenario->dismissed[i], key))
      memmove (scenario->dismissed[kept++], scenario->dismissed[i], SOL_NAME_SIZE);
  for (guint i = kept; i < SOL_MAX_DISMISSED; i++)
    SOL_TEXT_SET (scenario->dismissed[i], "");
  return kept;
}

bool
sol_problem_dismiss (const SolProblem *problem, SolScenario *scenario, bool dismissed)
{
  if (problem->severity != SOL_SEVERITY_WARNING)
    return false;

  guint length = remove_key (scenario, problem->key);
  if (!dismissed)
    return true;
  if (length == SOL_MAX_DISMISSED)
    {
      forget_mended (scenario);
      length = remove_key (scenario, problem->key);
    }
  return length < SOL_MAX_DISMISSED && SOL_TEXT_SET (scenario->dismissed[length], problem->key);
}
