/* Worlds and replays that the forecast's tests share. */
#pragma once

#include "engine/play/game.h"
#include "tests/support/support.h"

enum
{
  SOL_TEST_BLOOD = 25,
};

/* A new scenario in which two wandering regiments start near Lord Blood, and three hunt the
 * Moonprince and the heir. */
SolScenario *sol_test_raided_world (void);

/* A new scenario in which the citadel's garrison is small, and the lords are few and near it. */
SolScenario *sol_test_small_war (void);

/* Skips the test and returns NULL without the real game. */
SolScenario *sol_test_original (void);

/* Plays actions (SolAction), failing if one is refused. */
SolGame *sol_test_replay (const SolScenario *scenario, guint64 seed, const GArray *actions);
