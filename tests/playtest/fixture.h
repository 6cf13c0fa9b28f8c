/* The small world that the playtest's tests start from. */
#pragma once

#include "engine/playtest/timeline.h"
#include "tests/support/support.h"

#define sol_assert_same(a, b) g_assert_cmpint (memcmp ((a), (b), sizeof *(a)), ==, 0)

/* New's plains with no regiment. The Moonprince rides alone at 20,30, facing north, and the other
 * lords are far away. */
SolScenario *sol_fixture_plain (void);

/* An empty timeline with seed 1. */
SolTimeline *sol_fixture_timeline (const SolScenario *scenario);
