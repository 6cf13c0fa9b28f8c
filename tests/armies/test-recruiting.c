/* The recruiting chart, and the search for keys that express it. */
#include "engine/edit/armies/recruiting.h"
#include "tests/support/support.h"

static SolScenario *
new_strangers (void)
{
  SolScenario *scenario = sol_scenario_new ();

  for (guint i = 0; i < SOL_N_LORDS; i++)
    scenario->lords[i].record.recruits = scenario->lords[i].record.recruited_by = 0;
  return scenario;
}

/* Applies the plan for a wish, and checks that it told the truth about its side effects. */
static bool
grant (SolScenario *scenario, const SolRecruiting *wish, SolKeyPlan *plan)
{
  bool exact = sol_recruiting_solve (scenario, wish, plan);

  sol_recruiting_apply (scenario, plan);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    for (guint b = 1; b < SOL_N_LORDS; b++)
      {
        bool can = scenario->lords[a].record.recruits & scenario->lords[b].record.recruited_by;
        bool wished = sol_recruiting_has (wish, a, b);

        g_assert_cmpint (sol_recruiting_has (&plan->gained, a, b), ==, a != b && can && !wished);
        g_assert_cmpint (sol_recruiting_has (&plan->lost, a, b), ==, a != b && !can && wished);
      }
  g_assert_cmpint (exact, ==,
                   sol_recruiting_count (&plan->gained) + sol_recruiting_count (&plan->lost) == 0);
  return exact;
}

static bool
tick (SolScenario *scenario, guint recruiter, guint recruit, bool can, SolKeyPlan *plan)
{
  SolRecruiting chart;
  bool exact;

  sol_recruiting_get (scenario, &chart);
  chart.rows[recruiter] &= ~(1U << recruit);
  chart.rows[recruiter] |= (guint32) can << recruit;
  exact = grant (scenario, &chart, plan);
  sol_recruiting_get (scenario, &chart);
  g_assert_cmpint (sol_recruiting_has (&chart, recruiter, recruit), ==, can);
  return exact;
}

static void
test_ninth_circle (void)
{
  g_autoptr (SolScenario) scenario = new_strangers ();
  SolKeyPlan plan;

  for (guint i = 0; i < 8; i++)
    g_assert_true (tick (scenario, i, 16 + i, true, &plan));
  g_assert_false (tick (scenario, 8, 24, true, &plan));
  g_assert_cmpuint (sol_recruiting_count (&plan.gained) + sol_recruiting_count (&plan.lost), ==, 1);
}

static void
test_untick_splits_a_circle (void)
{
  g_autoptr (SolScenario) scenario = new_strangers ();
  SolKeyPlan plan;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    scenario->lords[i].record.recruits = scenario->lords[i].record.recruited_by = G_MAXUINT8;
  for (guint i = 0; i < 10; i++)
    g_assert_true (tick (scenario, i, 16 + i, false, &plan));
}

static void
test_no_wish_changes_no_key (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (SolScenario) before = sol_scenario_copy (scenario);
  SolRecruiting chart;
  SolKeyPlan plan;

  sol_recruiting_get (scenario, &chart);
  g_assert_true (grant (scenario, &chart, &plan));
  g_assert_true (sol_scenario_equal (scenario, before));
}

static void
test_chain (void)
{
  g_autoptr (SolScenario) scenario = new_strangers ();
  SolKeyPlan plan;

  tick (scenario, 1, 10, true, &plan);
  tick (scenario, 10, 20, true, &plan);
  tick (scenario, 21, 22, true, &plan);
  g_assert_cmphex (sol_recruiting_within_reach (scenario), ==, 0xF | 1U << 10 | 1U << 20);
  scenario->lords[10].unused = true;
  g_assert_cmphex (sol_recruiting_within_reach (scenario), ==, 0xF);
}

/* Charts made from hidden keys can be expressed, so the search should find keys for them. */
static void
test_finds_hidden_keys (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1984);

  for (guint round = 0; round < 20; round++)
    {
      g_autoptr (SolScenario) hidden = new_strangers ();
      g_autoptr (SolScenario) scenario = new_strangers ();
      SolRecruiting chart;
      SolKeyPlan plan;

      for (guint i = 0; i < SOL_N_LORDS; i++)
        {
          hidden->lords[i].record.recruits = (guint8) g_rand_int (rand);
          hidden->lords[i].record.recruited_by = (guint8) (1 << g_rand_int_range (rand, 0, 8));
        }
      sol_recruiting_get (hidden, &chart);
      g_assert_true (grant (scenario, &chart, &plan));
    }
}

static void
test_random_ticks (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  SolKeyPlan plan;

  for (guint i = 0; i < 30; i++)
    {
      guint recruit = (guint) g_test_rand_int_range (1, SOL_N_LORDS);
      guint recruiter = (recruit + (guint) g_test_rand_int_range (1, SOL_N_LORDS)) % SOL_N_LORDS;

      tick (scenario, recruiter, recruit, g_test_rand_bit (), &plan);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/recruiting/ninth-circle", test_ninth_circle);
  g_test_add_func ("/recruiting/untick-splits-a-circle", test_untick_splits_a_circle);
  g_test_add_func ("/recruiting/no-wish-changes-no-key", test_no_wish_changes_no_key);
  g_test_add_func ("/recruiting/chain", test_chain);
  g_test_add_func ("/recruiting/finds-hidden-keys", test_finds_hidden_keys);
  g_test_add_func ("/recruiting/random-ticks", test_random_ticks);
  return g_test_run ();
}
