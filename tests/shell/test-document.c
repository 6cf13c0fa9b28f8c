/* The document's undo history. */
#include "editor/app/document.h"
#include "tests/support/support.h"

#define RANDOM_EDITS 3000

static SolDocument *
new_document (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  return sol_document_new (scenario);
}

static gboolean
set_days (SolDocument *document, const char *key, guint16 days)
{
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  draft->days = days;
  return sol_document_edit_merging (document, "Days", key, draft);
}

static guint
days (SolDocument *document)
{
  return sol_document_get_scenario (document)->days;
}

static void
test_no_change (void)
{
  g_autoptr (SolDocument) document = new_document ();
  const guint64 revision = sol_document_get_revision (document);

  g_assert_false (set_days (document, NULL, 0));
  g_assert_false (sol_document_can_undo (document));
  g_assert_false (sol_document_is_modified (document));
  g_assert_cmpuint (sol_document_get_revision (document), ==, revision);
}

static void
test_merging (void)
{
  g_autoptr (SolDocument) document = new_document ();

  set_days (document, "stroke", 1);
  set_days (document, "stroke", 2);
  g_assert_cmpuint (sol_document_get_step_start (document)->days, ==, 0);
  set_days (document, "typing", 3);
  sol_document_close_step (document);
  set_days (document, "typing", 4);
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 3);

  sol_document_go_to (document, 1);
  g_assert_cmpuint (days (document), ==, 2);
  sol_document_undo (document);
  g_assert_cmpuint (days (document), ==, 0);
}

static void
test_step_that_comes_to_nothing (void)
{
  g_autoptr (SolDocument) document = new_document ();

  set_days (document, "stroke", 1);
  set_days (document, "stroke", 0);
  sol_document_close_step (document);
  g_assert_cmpuint (sol_document_get_n_steps (document), ==, 0);
  g_assert_false (sol_document_is_modified (document));
}

static void
test_cancel_keeps_redo (void)
{
  g_autoptr (SolDocument) document = new_document ();

  set_days (document, NULL, 1);
  sol_document_undo (document);
  set_days (document, "stroke", 7);
  g_assert_false (sol_document_can_redo (document));
  g_assert_true (sol_document_cancel_step (document));
  g_assert_cmpuint (days (document), ==, 0);
  g_assert_false (sol_document_is_modified (document));
  sol_document_redo (document);
  g_assert_cmpuint (days (document), ==, 1);
}

static void
test_modified (void)
{
  g_autoptr (SolDocument) document = new_document ();

  set_days (document, "typing", 1);
  sol_document_mark_saved (document);
  set_days (document, "typing", 2);
  g_assert_true (sol_document_is_modified (document));
  sol_document_undo (document);
  g_assert_false (sol_document_is_modified (document));

  /* The same position, reached by another edit, is not the saved one. */
  sol_document_undo (document);
  set_days (document, NULL, 5);
  g_assert_true (sol_document_is_modified (document));
}

static void
change_at_random (SolScenario *draft, GRand *rand)
{
  const SolCell cell = sol_cell_from_index ((guint) g_rand_int_range (rand, 0, SOL_N_CELLS));
  const guint8 small = (guint8) g_rand_int_range (rand, 0, SOL_TERRAIN_ARMY);
  const guint lord = (guint) g_rand_int_range (rand, 0, SOL_N_LORDS);

  switch (g_rand_int_range (rand, 0, 5))
    {
    case 0:
      sol_scenario_set (draft, (SolLayer) g_rand_int_range (rand, 0, 3), cell, small);
      break;
    case 1:
      draft->lords[lord].record.at = cell;
      break;
    case 2:
      sol_scenario_swap_lords (draft, lord, small);
      break;
    case 3:
      draft->regiments[lord] = (SolRegiment){ .at = cell, .size = small };
      break;
    default:
      draft->tracing.opacity = small;
    }
}

static void
act_at_random (SolDocument *document, GRand *rand)
{
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  const int choice = g_rand_int_range (rand, 0, 20);

  change_at_random (draft, rand);
  if (choice == 0)
    sol_document_undo (document);
  else if (choice == 1)
    sol_document_redo (document);
  else if (choice == 2)
    sol_document_cancel_step (document);
  else
    sol_document_edit_merging (document, "Edit", choice < 12 ? "stroke" : NULL, draft);
}

static void
test_random_edits (void)
{
  g_auto (GStrv) traces = sol_test_traces ();
  g_autoptr (SolScenario) start = sol_test_trace_world (traces[0]);
  g_autoptr (SolDocument) document = sol_document_new (start);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1984);
  g_autoptr (SolScenario) end = NULL;
  guint position;

  for (guint i = 0; i < RANDOM_EDITS; i++)
    act_at_random (document, rand);
  end = sol_document_draft (document);
  position = sol_document_get_position (document);
  g_assert_cmpuint (position, >, RANDOM_EDITS / 4);

  while (sol_document_can_undo (document))
    sol_document_undo (document);
  g_assert_cmpint (memcmp (sol_document_get_scenario (document), start, sizeof *start), ==, 0);
  g_assert_false (sol_document_is_modified (document));
  sol_document_go_to (document, position);
  g_assert_cmpint (memcmp (sol_document_get_scenario (document), end, sizeof *end), ==, 0);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/document/no-change", test_no_change);
  g_test_add_func ("/document/merging", test_merging);
  g_test_add_func ("/document/step-that-comes-to-nothing", test_step_that_comes_to_nothing);
  g_test_add_func ("/document/cancel-keeps-redo", test_cancel_keeps_redo);
  g_test_add_func ("/document/modified", test_modified);
  g_test_add_func ("/document/random-edits", test_random_edits);
  return g_test_run ();
}
