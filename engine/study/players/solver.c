/* The solver lets the players see the draws, and takes back the days that end badly. */
#include "engine/study/players/solver.h"

#include "engine/study/check/check.h"
#include "engine/study/check/night-report.h"
#include "engine/study/players/mind.h"

#include <glib/gi18n-lib.h>

const SolTerm sol_solve_ways[SOL_N_SOLVE_WAYS] = {
  [SOL_SOLVE_ANY] = { "any", N_ ("By Any Means") },
  [SOL_SOLVE_QUEST] = { "quest", N_ ("By the Quest") },
  [SOL_SOLVE_WAR] = { "war", N_ ("By War") },
};

enum
{
  FIRST_DAYS = 120, /* that a try may last; later tries get longer */
  MOST_DAYS = 1000,
  TRIES_PER_LINE = 6,   /* a line of play is taken back this often before a new one starts */
  TAKE_BACK = 12,       /* days, at most */
  QUESTS_PER_WAR = 4,   /* lines: a quest is the quicker to try */
  SPECTRUM_TRIES = 600, /* after these, a win will do that only Solstice can replay */
};

typedef struct
{
  SolGame game;
  SolPlan plan;
  guint n_actions;
  bool crashed;
} Dawn;

typedef struct
{
  const SolScenario *scenario;
  SolSolveWay way;
  bool may_quest, may_war;
  bool crashed; /* a Spectrum would not have come this far */
  SolPlayer *player;
  SolRandom whims;
  GArray *dawns; /* Dawn: the line being played, from its start */
  GArray *actions;
  SolGame game;
  SolNightReport battles;
} Solver;

static bool
may_win (const SolScenario *scenario, SolWin win, GString *reasons)
{
  g_autofree char *reason = sol_check_why_no_win (scenario, win);

  if (reason != NULL)
    sol_list_append (reasons, " ", reason);
  return reason == NULL;
}

static bool
is_wanted (const Solver *solver, SolEnding ending)
{
  return sol_ending_is_victory (ending)
         && (solver->way == SOL_SOLVE_ANY
             || (solver->way == SOL_SOLVE_QUEST) == (ending == SOL_ENDING_CROWN_DESTROYED));
}

/* The ending of the first dusk, if no action can avert it: by day nobody comes back to life, and no
 * stronghold changes hands. */
static SolEnding
find_sealed_ending (Solver *solver)
{
  sol_game_start (&solver->game, solver->scenario, 0);
  sol_game_act (&solver->game, sol_action (SOL_ACTION_NIGHT, 0), NULL);

  const SolEnding ending = solver->game.ending;
  return ending == SOL_ENDING_BOTH_DEAD || ending == SOL_ENDING_HOME_FALLEN
                 || ending == SOL_ENDING_CITADEL_TAKEN
             ? ending
             : SOL_ENDING_NONE;
}

/* Returns why no win can exist, or NULL. */
static char *
weigh_ways (Solver *solver)
{
  const SolScenario *scenario = solver->scenario;
  g_autoptr (GString) reasons = g_string_new (NULL);
  const SolEnding sealed = find_sealed_ending (solver);

  if (sealed != SOL_ENDING_NONE && !is_wanted (solver, sealed))
    return g_strdup_printf (_ ("Whatever is done, the game ends at the first dusk: %s."),
                            _ (sol_endings[sealed].label));
  solver->may_quest = solver->way != SOL_SOLVE_WAR && may_win (scenario, SOL_WIN_BY_QUEST, reasons);
  solver->may_war =
      solver->way != SOL_SOLVE_QUEST
      && (may_win (scenario, SOL_WIN_BY_WAR, reasons)
          || (scenario->rules.revenge && may_win (scenario, SOL_WIN_BY_FEUD, reasons)));
  return solver->may_quest || solver->may_war ? NULL : g_strdup (reasons->str);
}

static guint8
between (Solver *solver, guint least, guint most)
{
  return (guint8) (least + sol_random_below (&solver->whims, most - least + 1));
}

static void
vary_style (Solver *solver, SolStyle *style)
{
  style->escort = between (solver, 0, 2) == 0;
  style->whim = between (solver, 1, 8);
  style->detour = between (solver, 16, 80);
  style->reserve = between (solver, 30, 100);
  style->rested = between (solver, 80, 124);
  style->latest = between (solver, 12, 40);
}

static void
save_dawn (Solver *solver)
{
  g_array_set_size (solver->dawns, solver->dawns->len + 1);

  Dawn *dawn = &g_array_index (solver->dawns, Dawn, solver->dawns->len - 1);
  dawn->game = solver->game;
  dawn->plan = solver->player->plan;
  dawn->n_actions = solver->actions->len;
  dawn->crashed = solver->crashed;
}

/* Some quests need an army to clear the heir's road, so a few lines play both. */
static SolPlayerKind
choose_kind (const Solver *solver, guint line)
{
  if (!solver->may_quest)
    return SOL_PLAYER_WAR;
  if (line % (QUESTS_PER_WAR + 1) < QUESTS_PER_WAR)
    return SOL_PLAYER_QUEST;
  return solver->may_war && line % 2 == 0 ? SOL_PLAYER_WAR : SOL_PLAYER_BOTH;
}

static void
start_line (Solver *solver, guint line)
{
  SolPlayer *player = solver->player;

  solver->game = player->start;
  solver->crashed = false;
  g_array_set_size (solver->dawns, 0);
  g_array_set_size (solver->actions, 0);
  sol_player_begin (player, choose_kind (solver, line), line);
  player->plan.style.foresight = true;
  if (line != 0)
    vary_style (solver, &player->plan.style);
}

/* Goes back to a dawn not long before things went wrong, to play it differently. */
static void
take_back (Solver *solver)
{
  const guint days = between (solver, 1, TAKE_BACK);
  const guint day = solver->dawns->len - MIN (days, solver->dawns->len);
  const Dawn *dawn = &g_array_index (solver->dawns, Dawn, day);
  SolPlan *plan = &solver->player->plan;

  solver->game = dawn->game;
  solver->crashed = dawn->crashed;
  *plan = dawn->plan;
  g_array_set_size (solver->actions, dawn->n_actions);
  g_array_set_size (solver->dawns, day);
  sol_random_seed (&plan->luck, sol_random_below (&solver->whims, G_MAXUINT32));
  vary_style (solver, &plan->style);
}

static void
hear (const SolEvent *event, gpointer data)
{
  if (event->kind == SOL_EVENT_BATTLE)
    sol_night_report_add (data, event->cell);
}

static void
play_day (Solver *solver)
{
  const SolAction night = sol_action (SOL_ACTION_NIGHT, 0);

  solver->battles.n_battles = 0;
  sol_player_play_day (solver->player, &solver->game, NULL, solver->actions);
  sol_game_act (&solver->game, night, &(SolListener){ hear, &solver->battles, true });
  g_array_append_val (solver->actions, night);
  solver->crashed |= !sol_house_rules_any (&solver->scenario->rules)
                     && sol_night_report_overflows (&solver->battles, solver->scenario);
}

static bool
is_lost (const Solver *solver)
{
  return (solver->player->plan.kind == SOL_PLAYER_QUEST || !solver->may_war)
         && solver->game.image.lords[SOL_LORD_HEIR].life == 0;
}

static bool
try_once (Solver *solver, guint try)
{
  const guint most_days = MIN (FIRST_DAYS + try, MOST_DAYS);

  if (try % TRIES_PER_LINE == 0)
    start_line (solver, try / TRIES_PER_LINE);
  else
    take_back (solver);
  do
    {
      save_dawn (solver);
      play_day (solver);
    }
  while ((!solver->crashed || try >= SPECTRUM_TRIES) && solver->game.ending == SOL_ENDING_NONE
         && !is_lost (solver) && solver->dawns->len < most_days);
  return is_wanted (solver, solver->game.ending);
}

static bool
may_go_on (const SolSolveSettings *settings, guint tries, gint64 began)
{
  return (settings->tries == 0 || tries < settings->tries)
         && (settings->seconds == 0
             || g_get_monotonic_time () - began < (gint64) settings->seconds * G_USEC_PER_SEC)
         && (settings->keep_going == NULL || settings->keep_going (settings->data));
}

static void
search (Solver *solver, const SolSolveSettings *settings, SolSolution *solution)
{
  const gint64 began = g_get_monotonic_time ();
  g_autoptr (SolGame) start = sol_game_new (solver->scenario, settings->seed);
  g_autoptr (SolPlayer) player = sol_player_new (start);
  g_autoptr (GArray) dawns = g_array_new (FALSE, FALSE, sizeof (Dawn));

  solver->player = player;
  solver->dawns = dawns;
  solver->actions = solution->actions;
  sol_random_seed (&solver->whims, 0);
  while (may_go_on (settings, solution->tries, began))
    if (try_once (solver, solution->tries++))
      {
        solution->verdict = SOL_SOLVE_WON;
        solution->ending = solver->game.ending;
        solution->nights = dawns->len - 1;
        solution->crashes = solver->crashed;
        return;
      }
  solution->verdict = SOL_SOLVE_GAVE_UP;
  g_array_set_size (solution->actions, 0);
}

SolSolution *
sol_solve (const SolScenario *scenario, const SolSolveSettings *settings)
{
  g_autofree Solver *solver = g_new0 (Solver, 1);
  SolSolution *solution = g_new0 (SolSolution, 1);

  solver->scenario = scenario;
  solver->way = settings->way;
  solution->actions = g_array_new (FALSE, FALSE, sizeof (SolAction));
  solution->reason = weigh_ways (solver);
  if (solution->reason != NULL)
    solution->verdict = SOL_SOLVE_IMPOSSIBLE;
  else
    search (solver, settings, solution);
  return solution;
}

void
sol_solution_free (SolSolution *solution)
{
  g_array_unref (solution->actions);
  g_free (solution->reason);
  g_free (solution);
}

static char *
tell_win (const SolSolution *solution)
{
  const guint day = solution->nights + 1;

  if (solution->ending == SOL_ENDING_CROWN_DESTROYED)
    return g_strdup_printf (_ ("The Ice Crown can be destroyed on day %u."), day);
  if (solution->ending == SOL_ENDING_CITADEL_TAKEN)
    return g_strdup_printf (_ ("The war can be won on day %u, with the enemy’s citadel taken."),
                            day);
  return g_strdup_printf (_ ("The war can be won on day %u, with a vital foe slain."), day);
}

char *
sol_solution_tell (const SolSolution *solution)
{
  if (solution->verdict == SOL_SOLVE_WON)
    {
      g_autofree char *win = tell_win (solution);

      return g_strjoin (
          " ", win,
          solution->crashes ? _ (
              "This win plays only in Solstice: one of its nights has too many battles for a Spectrum.")
                            : NULL,
          NULL);
    }
  if (solution->verdict == SOL_SOLVE_IMPOSSIBLE)
    return g_strdup_printf (_ ("No such win can exist. %s"), solution->reason);
  return g_strdup_printf (
      ngettext (
          "The search ran out of time after %u try. A win may still exist: allow it longer, or try another seed.",
          "The search ran out of time after %u tries. A win may still exist: allow it longer, or try another seed.",
          solution->tries),
      solution->tries);
}
