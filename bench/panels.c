/* Times each panel and dialog of the real window: from being asked for until it is on the screen,
 * and then, for a panel, from an edit until the window is drawn again. The wall time includes the
 * wait for GTK's next frame, and both times include its renderer. */
#include "bench/bench.h"
#include "tests/window-support/window-support.h"

typedef struct
{
  SolWorkbench *workbench;
  const char *id;
} Subject;

static void
show_panel (guint run, gpointer data)
{
  const Subject *subject = data;

  sol_test_show_panel (subject->workbench, subject->id);
}

static void
edit (guint run, gpointer data)
{
  const Subject *subject = data;
  SolDocument *document = sol_workbench_get_document (subject->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  sol_scenario_set (draft, SOL_LAYER_TERRAIN, sol_cell (30, 30),
                    run % 2 == 0 ? SOL_TERRAIN_DOWNS : SOL_TERRAIN_FOREST);
  sol_document_edit (document, "Paint", draft);
  sol_test_wait_frame (sol_workbench_get_window (subject->workbench));
}

static void
show_dialog (guint run, gpointer data)
{
  const Subject *subject = data;

  sol_test_activate (subject->workbench, subject->id);
  SOL_TEST_WAIT_UNTIL (sol_test_dialog (subject->workbench) != NULL);
  sol_test_wait_frame (sol_test_dialog (subject->workbench));
}

static void
time_world (SolBenchWorld world)
{
  static const char *const panels[] = { "armies",           "lords",          "names",
                                        "layers",           "landscape",      "rules",
                                        "scenario",         "problems",       "lord-table",
                                        "stronghold-table", "regiment-table", "forecast" };
  static const char *const dialogs[] = { "export", "generate", "fix-naming", "recruiting" };
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  const char *name = sol_bench_world_name (world);
  Subject subject = { .workbench = sol_test_window_open (scenario) };

  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      subject.id = panels[i];
      sol_bench_median (sol_bench_time (show_panel, &subject, 1), "%s panel, %s, first shown",
                        subject.id, name);
      sol_bench_median (sol_bench_time (edit, &subject, 10), "%s panel, %s, after an edit",
                        subject.id, name);
    }
  sol_test_window_close (subject.workbench);
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      subject = (Subject){ sol_test_window_open (scenario), dialogs[i] };
      sol_bench_median (sol_bench_time (show_dialog, &subject, 1), "%s dialog, %s", subject.id,
                        name);
      gtk_window_close (sol_test_dialog (subject.workbench));
      sol_test_window_close (subject.workbench);
    }
}

static void
time_worlds (void)
{
  time_world (SOL_BENCH_EMPTY);
  time_world (SOL_BENCH_FULL);
}

/* Run as a test, it has folders of its own for settings and recovery. */
int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/panels", time_worlds);
  return g_test_run ();
}
