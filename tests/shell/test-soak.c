/* Long work in one window leaks nothing.
 *
 * LeakSanitizer finds what is lost. What piles up within reach it cannot see, so the same sitting
 * is played again and again, and the heap is weighed after each. */
#include <malloc.h>

#include "editor/app/map/map-view.h"
#include "editor/app/playtest/launch.h"
#include "editor/app/shell/opening.h"
#include "io/format.h"
#include "tests/shell/commands.h"

/* In full: 3,600 edits and 3,600 moves of play, which is two a second for an hour. */
#define SITTINGS (g_test_thorough () ? 12U : 2U)
#define EDITS (g_test_thorough () ? 300U : 20U)
#define PLAYTESTS (g_test_thorough () ? 3U : 1U)
#define MOVES (g_test_thorough () ? 100U : 20U)

/* The bounded caches of sprites and glyphs fill in a few large steps, since tools' options carry
 * over from one sitting to the next. A leak would show in most sittings. */
#define WARM_SITTINGS 2
#define MOST_DRIFT (256 * 1024)

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void); /* NOLINT: GCC ships no header for it */
#define HEAP_IN_USE() __sanitizer_get_current_allocated_bytes ()
#else
#define HEAP_IN_USE() (mallinfo2 ().uordblks + mallinfo2 ().hblkhd)
#endif

typedef struct
{
  SolWorkbench *workbench;
  GRand *rand;
  GPtrArray *tools, *commands;
} Author;

static guint
below (const Author *author, guint limit)
{
  return (guint) g_rand_int_range (author->rand, 0, (gint32) limit);
}

static void
activate_any (const Author *author, const GPtrArray *actions)
{
  sol_test_try_activate (author->workbench, actions->pdata[below (author, actions->len)]);
  sol_test_close_dialogs (author->workbench);
}

static void
make_stroke (const Author *author)
{
  SolCell cells[3];

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = sol_cell_from_index (below (author, SOL_N_CELLS));
  activate_any (author, author->tools);
  sol_test_stroke (author->workbench, cells, 1 + below (author, G_N_ELEMENTS (cells)), 0);
  sol_test_close_dialogs (author->workbench);
}

static void
edit (const Author *author)
{
  for (guint i = 0; i < EDITS; i++)
    {
      make_stroke (author);
      if (below (author, 2) == 0)
        activate_any (author, author->commands);
      if (below (author, 8) == 0)
        sol_test_try_activate (author->workbench, below (author, 3) > 0 ? "undo" : "redo");
      if (below (author, 4) == 0)
        sol_test_wait_frame (sol_workbench_get_window (author->workbench));
    }
}

static SolAction
choose_move (const Author *author)
{
  const SolActionKind kinds[] = { SOL_ACTION_MOVE, SOL_ACTION_MOVE, SOL_ACTION_FACE,
                                  SOL_ACTION_LORD, SOL_ACTION_SEEK, SOL_ACTION_FIGHT,
                                  SOL_ACTION_NIGHT };
  const SolActionKind kind = kinds[below (author, G_N_ELEMENTS (kinds))];

  return (SolAction){ kind, (guint8) below (author, kind == SOL_ACTION_FACE   ? SOL_N_DIRECTIONS
                                                    : kind == SOL_ACTION_LORD ? SOL_N_COMPANIONS
                                                                              : 1) };
}

static void
play (const Author *author)
{
  SolPlayState *state = sol_launch_get_state (author->workbench);

  sol_test_activate (author->workbench, "play");
  sol_launch_set_seed (author->workbench, below (author, 1000));
  for (guint i = 0; i < MOVES; i++)
    {
      sol_play_state_act (state, choose_move (author));
      if (below (author, 20) == 0)
        sol_test_try_activate (author->workbench, "day-back");
      if (below (author, 4) == 0)
        sol_test_wait_frame (sol_workbench_get_window (author->workbench));
    }
  g_assert_cmpuint (sol_timeline_get_length (sol_play_state_get_timeline (state)), >, 0);
  sol_workbench_show_page (author->workbench, SOL_PAGE_EDITOR);
}

/* A hidden panel keeps the rows of the world that it last showed. */
static void
show_every_panel (SolWorkbench *workbench)
{
  g_autoptr (GPtrArray) panels = g_ptr_array_new_with_free_func (g_free);

  sol_test_list_section (workbench, SOL_SECTION_PANELS, panels);
  for (guint i = 0; i < panels->len; i++)
    if (g_str_has_prefix (panels->pdata[i], "panel::"))
      {
        sol_test_activate (workbench, panels->pdata[i]);
        sol_test_wait_frame (sol_workbench_get_window (workbench));
      }
}

/* Ends by opening the same file afresh, which drops the undo history. */
static void
sit (const Author *author, const SolScenario *world, const char *path)
{
  SolDocument *document = sol_workbench_get_document (author->workbench);

  g_rand_set_seed (author->rand, 1984);
  edit (author);
  g_assert_cmpuint (sol_document_get_n_steps (document), >, EDITS / 10);
  for (guint i = 0; i < PLAYTESTS; i++)
    play (author);
  sol_test_activate (author->workbench, "save");
  g_assert_false (sol_document_is_modified (document));
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  sol_open_path (author->workbench, path);
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 0);
  show_every_panel (author->workbench);
  sol_map_view_finish_drawing (
      sol_test_find_type (sol_workbench_get_centre (author->workbench), SOL_TYPE_MAP_VIEW));
  sol_test_wait_frame (sol_workbench_get_window (author->workbench));
}

static void
test_soak (void)
{
  static const SolSection sections[] = { SOL_SECTION_EDIT, SOL_SECTION_SELECT, SOL_SECTION_OVERLAYS,
                                         SOL_SECTION_PANELS };
  const char *path = sol_test_scratch ("world.xml");
  g_autoptr (SolScenario) world = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (GPtrArray) tools = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (g_free);
  const Author author = { sol_test_window_open (NULL), rand, tools, commands };
  gsize before = 0;
  guint grew = 0;

  sol_test_list_tools (author.workbench, tools);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    sol_test_list_section (author.workbench, sections[i], commands);
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  sol_open_path (author.workbench, path);
  for (guint sitting = 1; sitting <= SITTINGS; sitting++)
    {
      sit (&author, world, path);

      const gsize heap = HEAP_IN_USE ();
      g_test_message ("Sitting %u: %zu KiB in use", sitting, heap / 1024);
      grew += sitting > WARM_SITTINGS && heap > before + MOST_DRIFT;
      before = heap;
    }
  g_assert_cmpuint (grew, <=, (SITTINGS - WARM_SITTINGS) / 2);
  sol_test_window_close (author.workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/soak/edits-and-playtests", test_soak);
  return g_test_run ();
}
