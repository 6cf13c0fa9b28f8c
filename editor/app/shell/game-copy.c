/* The author's copy of the game, which is asked for once and remembered. */
#include "editor/app/shell/game-copy.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/settings.h"
#include "engine/world/classic.h"
#include "io/format.h"
#include "io/spectrum/copy.h"

typedef struct
{
  SolPathFunc found;
  gpointer data;
  GDestroyNotify destroy;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  if (request->destroy != NULL)
    request->destroy (request->data);
  g_free (request);
}

/* The sure test is the job that the copy is wanted for: making a tape from it. */
static gboolean
remember (const char *path, GError **error)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const SolWriteOptions options = { .game = path, .allow_loss = true };
  g_autoptr (GBytes) tape = sol_write_bytes ("trial.tap", scenario, &options, NULL, error);

  if (tape != NULL)
    sol_settings_set (SOL_PREFERENCE_GAME_COPY, path);
  return tape != NULL;
}

const char *
sol_game_copy_path (void)
{
  const char *path = sol_settings_get (SOL_PREFERENCE_GAME_COPY);

  return path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? path : NULL;
}

/* Someone's export would lend its loading screen to every tape, and make every poke file wrong. */
void
sol_notice_game_copy (const char *path)
{
  if (sol_game_copy_path () == NULL && sol_copy_is_published (path))
    remember (path, NULL);
}

static void
on_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  const Request *request = data;
  g_autoptr (GError) error = NULL;

  if (remember (path, &error))
    request->found (workbench, path, request->data);
  else
    sol_workbench_show_error (workbench, _ ("That Is Not a Copy of the Game"), error);
}

void
sol_choose_game_copy (SolWorkbench *workbench, SolPathFunc found, gpointer data,
                      GDestroyNotify destroy)
{
  const SolFileRequest file = {
    .title = _ ("Choose Your Copy of The Lords of Midnight"),
    .filter_name = _ ("Tapes and Snapshots"),
    .suffixes = "tzx tap z80 sna szx zip gz",
  };
  const Request request = { found, data, destroy };

  sol_workbench_choose_file (workbench, &file, on_chosen, g_memdup2 (&request, sizeof request),
                             request_free);
}
