/* Gathers the facts that the rules share, and the problems that they report. */
#include "engine/study/check/checker.h"

static void
hear_battle (const SolEvent *event, gpointer data)
{
  SolTrialNight *night = data;

  if (event->kind != SOL_EVENT_BATTLE)
    return;
  sol_night_report_add (&night->report, event->cell);
  sol_cell_set_add (&night->fought, event->cell);
  if (event->battle->outcome == SOL_OUTCOME_LOST)
    sol_cell_set_add (&night->lost, event->cell);
}

void
sol_checker_try_night (const SolChecker *checker, guint64 seed, SolTrialNight *night)
{
  g_autoptr (SolGame) game = g_memdup2 (&checker->game, sizeof checker->game);
  const SolListener listener = { .hear = hear_battle, .data = night, .skip_marches = true };

  memset (night, 0, sizeof *night);
  sol_random_seed (&game->random, seed);
  sol_game_act (game, sol_action (SOL_ACTION_NIGHT, 0), &listener);
  if (sol_image_days (&game->image) == sol_image_days (&checker->game.image))
    night->ending = game->ending;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    night->marched[i] = !sol_cell_equal (sol_regiment_cell (game->image.regiments[i]),
                                         sol_regiment_cell (checker->game.image.regiments[i]));
}

SolChecker *
sol_checker_new (const SolScenario *scenario)
{
  SolChecker *checker = g_new0 (SolChecker, 1);

  checker->scenario = scenario;
  sol_game_start (&checker->game, scenario, 0);
  sol_reach_find (&checker->reach, scenario, &checker->game, SOL_REACH_ON_FOOT);
  sol_checker_try_night (checker, 0, &checker->first_night);
  checker->walkable = sol_scenario_land (scenario);
  sol_game_add_lures (&checker->game, &checker->lures);
  return checker;
}

SolProblem *
sol_checker_report (SolChecker *checker, SolCode code, SolPiece piece, const char *format, ...)
{
  SolProblem *problem = g_new0 (SolProblem, 1);
  SolCell cell;
  va_list arguments;

  problem->code = sol_codes[code].id;
  problem->severity = sol_codes[code].severity;
  problem->naming = (sol_codes[code].flags & SOL_CODE_FLAG_NAMING) != 0;
  problem->piece = piece;
  if (piece.kind != SOL_PIECE_NONE && sol_scenario_locate (checker->scenario, piece, &cell))
    sol_cell_set_add (&problem->cells, cell);
  va_start (arguments, format);
  problem->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (checker->problems[code] == NULL)
    checker->problems[code] = g_ptr_array_new ();
  g_ptr_array_add (checker->problems[code], problem);
  return problem;
}

void
sol_problem_offer (SolProblem *problem, SolFixFunc fix, const char *label)
{
  problem->fix = fix;
  problem->fix_label = fix != NULL ? g_strdup (label) : NULL;
}

SolPhrase
sol_checker_lord_name (const SolChecker *checker, guint lord)
{
  return sol_phrase_capitalise (sol_lord_name (checker->scenario, lord));
}

/* Slots change hands and domains are renumbered, so a key goes by names and cells. */
static void
make_key (const SolScenario *scenario, SolCode code, SolProblem *problem)
{
  SolCell cell = sol_cell_set_first (&problem->cells);
  SolPhrase subject = { "" };
  char key[SOL_NAME_SIZE + sizeof subject.text];

  if (sol_codes[code].flags & SOL_CODE_FLAG_ONCE)
    ;
  else if (problem->piece.kind == SOL_PIECE_LORD)
    subject = sol_lord_short_name (scenario, problem->piece.index);
  else if (problem->piece.kind == SOL_PIECE_RELIC)
    subject = sol_phrase ("%u", problem->piece.index + 1U);
  else if (problem->domain != 0)
    subject = sol_domain_name (scenario, problem->domain);
  else if ((problem->piece.kind != SOL_PIECE_NONE
            && sol_scenario_locate (scenario, problem->piece, &cell))
           || sol_cell_is_on_map (cell))
    subject = sol_phrase ("%u,%u", cell.x, cell.y);

  g_snprintf (key, sizeof key, "%s%s%s", problem->code, subject.text[0] != '\0' ? ":" : "",
              subject.text);
  SOL_TEXT_SET (problem->key, key);
}

static bool
is_dismissed (const SolScenario *scenario, const SolProblem *problem)
{
  for (guint i = 0; i < SOL_MAX_DISMISSED; i++)
    if (scenario->dismissed[i][0] != '\0' && g_str_equal (scenario->dismissed[i], problem->key))
      return true;
  return false;
}

static void
free_problem (gpointer data)
{
  SolProblem *problem = data;

  g_free (problem->message);
  g_free (problem->fix_label);
  g_free (problem);
}

static void
tell_stack (SolProblem *problem, guint more)
{
  g_autofree char *first = problem->message;

  /* Translators: the first is a whole message about a regiment. */
  problem->message =
      g_strdup_printf (ngettext ("%s The same goes for %u more regiment there.",
                                 "%s The same goes for %u more regiments there.", more),
                       first, more);
}

/* Takes over the later problems that say the same of other regiments. */
static void
gather_stack (GPtrArray *problems, guint first)
{
  SolProblem *problem = problems->pdata[first];
  guint more = 0;

  for (guint i = problems->len - 1; i > first && problem->piece.kind == SOL_PIECE_REGIMENT; i--)
    {
      const SolProblem *other = problems->pdata[i];

      if (other->piece.kind != SOL_PIECE_REGIMENT
          || !g_str_equal (other->message, problem->message))
        continue;
      problem->stack[other->piece.index] = true;
      free_problem (g_ptr_array_remove_index (problems, i));
      more++;
    }
  if (more != 0)
    tell_stack (problem, more);
}

GPtrArray *
sol_checker_finish (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  GPtrArray *all = g_ptr_array_new_with_free_func (free_problem);

  for (SolCode code = 0; code < SOL_N_CODES; code++)
    {
      g_autoptr (GPtrArray) problems = checker->problems[code];
      const bool moot = (sol_codes[code].flags & SOL_CODE_FLAG_SPECTRUM) != 0
                        && sol_house_rules_any (&scenario->rules);

      for (guint i = 0; problems != NULL && i < problems->len; i++)
        {
          SolProblem *problem = problems->pdata[i];

          if (moot)
            {
              free_problem (problem);
              continue;
            }
          gather_stack (problems, i);
          make_key (scenario, code, problem);
          problem->dismissed =
              problem->severity == SOL_SEVERITY_WARNING && is_dismissed (scenario, problem);
          g_ptr_array_add (all, problem);
        }
    }
  g_free (checker);
  return all;
}

bool
sol_is_walled_in (const SolScenario *scenario, SolCell cell)
{
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    if (sol_scenario_terrain (scenario, sol_cell_step (cell, way)) != SOL_TERRAIN_WASTES)
      return false;
  return true;
}

bool
sol_find_open_land (const SolScenario *scenario, SolCell near, const SolCellSet *taken,
                    SolCell *found)
{
  guint least = G_MAXUINT;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const SolTerrain terrain = sol_scenario_terrain (scenario, cell);

      if (sol_cell_distance (cell, near) < least && terrain != SOL_TERRAIN_WASTES
          && !sol_terrain_is_stronghold (terrain) && !sol_cell_set_has (taken, cell)
          && !sol_is_walled_in (scenario, cell))
        {
          least = sol_cell_distance (cell, near);
          *found = cell;
        }
    }
  return least != G_MAXUINT;
}

void
sol_fix_move_to_open_land (SolScenario *scenario, const SolProblem *problem)
{
  SolCellSet armies;
  SolCell cell;

  sol_scenario_find_armies (scenario, &armies);
  if (sol_scenario_locate (scenario, problem->piece, &cell)
      && sol_find_open_land (scenario, cell, &armies, &cell))
    sol_armies_move (scenario, problem->piece, cell, NULL);
}

/* The good link serves for both; with none, the route ends at the place. */
void
sol_fix_drop_bad_links (SolScenario *scenario, const SolProblem *problem)
{
  SolPlace *place = &scenario->places[problem->piece.index];

  if (!sol_scenario_has_place (scenario, place->left))
    place->left =
        sol_scenario_has_place (scenario, place->right) ? place->right : problem->piece.index;
  if (!sol_scenario_has_place (scenario, place->right))
    place->right = place->left;
}
