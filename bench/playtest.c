/* Times the playtest: its timeline, and a turn, a step and a night on the real page. */
#include "bench/bench.h"
#include "editor/app/playtest/page.h"

#include <adwaita.h>

enum
{
  RUNS = 200,
  NIGHTS = 30,
};

typedef struct
{
  const SolScenario *scenario;
  SolTimeline *timeline;
  SolPlayState *state;
  GtkWidget *page;
} Subject;

static SolTimeline *
timeline_new (const SolScenario *scenario)
{
  return sol_timeline_new (scenario, &(SolRecord){ .seed = 1 }, SOL_SNAG_HALTS, NULL);
}

static void
skip_nights (guint run, gpointer data)
{
  const Subject *subject = data;
  g_autoptr (SolTimeline) timeline = timeline_new (subject->scenario);

  sol_timeline_skip_nights (timeline, NIGHTS);
}

static void
seek (guint run, gpointer data)
{
  const Subject *subject = data;

  sol_timeline_go_to (subject->timeline,
                      run * 7919 % (sol_timeline_get_length (subject->timeline) + 1));
}

/* Our share of a frame: layout and the widgets' drawing, but not the renderer's. */
static void
draw_page (const Subject *subject)
{
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  int least;

  gtk_widget_measure (subject->page, GTK_ORIENTATION_VERTICAL, 1280, &least, NULL, NULL, NULL);
  gtk_widget_allocate (subject->page, 1280, MAX (least, 673), -1, NULL);
  GTK_WIDGET_GET_CLASS (subject->page)->snapshot (subject->page, snapshot);
}

static void
act (const Subject *subject, SolActionKind kind, guint argument)
{
  sol_play_state_act (subject->state, sol_action (kind, argument));
  draw_page (subject);
}

static void
turn (guint run, gpointer subject)
{
  act (subject, SOL_ACTION_FACE, run % SOL_N_DIRECTIONS);
}

/* A step and its taking back are each one frame. */
static void
step (guint run, gpointer data)
{
  const Subject *subject = data;

  if (run % 2 == 0)
    act (subject, SOL_ACTION_MOVE, 0);
  else
    {
      sol_play_state_go_to (subject->state, 1);
      draw_page (subject);
    }
}

static void
night (guint run, gpointer data)
{
  const Subject *subject = data;

  sol_play_state_reroll (subject->state, run);
  draw_page (subject);
}

static void
face_open_ground (const Subject *subject)
{
  const SolGame *game = sol_play_state_get_game (subject->state);

  for (guint direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      sol_play_state_go_to (subject->state, 0);
      act (subject, SOL_ACTION_FACE, direction);
      if (sol_game_check (game, sol_action (SOL_ACTION_MOVE, 0)) == SOL_ALLOWED)
        return;
    }
}

static void
time_page (Subject *subject, const char *name)
{
  g_autoptr (SolPlayState) state = sol_play_state_new ();
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());

  sol_play_state_start (state, timeline_new (subject->scenario), FALSE);
  subject->state = state;
  subject->page = sol_playtest_page_new (state);
  gtk_window_set_child (window, subject->page);
  gtk_window_set_default_size (window, 1280, 673);
  gtk_window_present (window);
  while (gtk_widget_get_width (subject->page) == 0 || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);

  sol_bench_spread (sol_bench_time (turn, subject, RUNS), "turn", name);
  face_open_ground (subject);
  sol_bench_spread (sol_bench_time (step, subject, RUNS), "step", name);
  act (subject, SOL_ACTION_NIGHT, 0);
  sol_bench_median (sol_bench_time (night, subject, NIGHTS), "a night and its report, %s", name);
  gtk_window_destroy (window);
}

int
main (void)
{
  adw_init ();
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      const char *name = sol_bench_world_name (world);
      g_autoptr (SolScenario) scenario = sol_bench_world (world);
      g_autoptr (SolTimeline) timeline = timeline_new (scenario);
      Subject subject = { .scenario = scenario, .timeline = timeline };

      sol_timeline_skip_nights (timeline, 999);
      sol_bench_median (sol_bench_time (skip_nights, &subject, 20), "start and skip %d nights, %s",
                        NIGHTS, name);
      sol_bench_p99 (sol_bench_time (seek, &subject, RUNS), "seek, %s, 99th percentile", name);
      time_page (&subject, name);
    }
  return 0;
}
