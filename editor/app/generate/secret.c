/* Play a Secret World. */
#include "editor/app/generate/secret.h"

#include <glib/gi18n-lib.h>

#include "editor/app/generate/job.h"
#include "editor/app/playtest/playtest.h"

static void
play (const SolScenario *world, const GError *error, gpointer workbench)
{
  const SolPlaytestRequest request = { .scenario = world, .seed = g_random_int (), .secret = true };

  sol_workbench_set_action_enabled (workbench, "play-secret", TRUE);
  if (world != NULL)
    sol_playtest_open (workbench, &request);
  else
    sol_workbench_show_error (workbench, _ ("No World Could Be Made"), error);
}

void
sol_secret_world_play (SolWorkbench *workbench, const SolRecipe *recipe)
{
  SolGenerateJob job = {
    .recipe = *recipe, .task = SOL_TASK_WORLD, .done = play, .data = workbench
  };

  job.recipe.seed = g_random_int ();
  if (recipe->difficulty != SOL_DIFFICULTY_ANY)
    sol_workbench_toast (workbench, "%s",
                         _ ("Making a secret world and measuring its difficulty…"));
  sol_workbench_set_action_enabled (workbench, "play-secret", FALSE);
  sol_generate_job_start (&job, sol_workbench_get_scenario (workbench),
                          sol_workbench_get_cancellable (workbench));
}
