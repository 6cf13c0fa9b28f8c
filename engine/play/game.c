/* Starting a game from a scenario, and making a scenario of a game. */
#include "engine/play/internal.h"
#include "engine/world/compile.h"

/* The state of a rule that is off stays all zeros, which is the 1984 game. */
static void
start_house (SolGame *game, const SolScenario *scenario)
{
  SolHouseState *house = &game->house;

  if (game->rules.start_delays)
    for (guint i = 0; i < SOL_N_REGIMENTS; i++)
      house->delays[i] = scenario->regiments[i].delay;
  if (game->rules.revenge)
    {
      for (guint i = 0; i < SOL_N_LORDS; i++)
        if (!scenario->lords[i].unused)
          {
            house->wills[i] = scenario->lords[i].will;
            house->wills[i].dark = house->wills[i].dark && i >= SOL_N_COMPANIONS;
          }
      sol_scenario_find (scenario, SOL_LAYER_MIST, 1, &house->mist);
      memcpy (house->objects, scenario->layers[SOL_LAYER_OBJECT], SOL_N_CELLS);
    }
  if (game->rules.relics)
    {
      memcpy (house->relics, scenario->relics, sizeof house->relics);
      for (guint i = 0; i < SOL_N_RELICS; i++)
        if (house->relics[i].state != SOL_RELIC_UNUSED)
          house->n_relics = i + 1;
      sol_charms_renew (game);
    }
}

void
sol_game_start (SolGame *game, const SolScenario *scenario, guint64 seed)
{
  memset (game, 0, sizeof *game);
  sol_scenario_compile (scenario, &game->image);
  sol_random_seed (&game->random, seed);
  game->tower = scenario->tower;
  game->lake = scenario->lake;
  game->dread = sol_image_dread (&game->image);
  game->rules = scenario->rules;
  start_house (game, scenario);
  sol_board_init (game);
}

SolGame *
sol_game_new (const SolScenario *scenario, guint64 seed)
{
  SolGame *game = g_new (SolGame, 1);

  sol_game_start (game, scenario, seed);
  return game;
}

static void
keep_house (const SolGame *game, SolScenario *now)
{
  const SolHouseState *house = &game->house;

  if (game->rules.start_delays)
    for (guint i = 0; i < SOL_N_REGIMENTS; i++)
      now->regiments[i].delay = house->delays[i];
  if (game->rules.revenge)
    {
      for (guint i = 0; i < SOL_N_LORDS; i++)
        if (!now->lords[i].unused)
          now->lords[i].will.aim = house->wills[i].aim;
      for (guint i = 0; i < SOL_N_CELLS; i++)
        now->layers[SOL_LAYER_MIST][i] = sol_cell_set_has (&house->mist, sol_cell_from_index (i));
    }
  if (game->rules.relics)
    memcpy (now->relics, house->relics, sizeof now->relics);
}

void
sol_game_to_scenario (const SolGame *game, const SolScenario *start, SolScenario *now)
{
  SolWords words;

  *now = *start;
  sol_scenario_words (start, &words);
  sol_scenario_set_image (now, &game->image, &words);

  /* An image holds only seven own names, and does not say who is unused. */
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      now->lords[i] = start->lords[i];
      if (!start->lords[i].unused)
        {
          now->lords[i].record = game->image.lords[i];
          now->lords[i].record.word = start->lords[i].record.word;
        }
    }
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (now->places[i].used)
      memcpy (now->places[i].id, start->places[i].id, SOL_NAME_SIZE);
  keep_house (game, now);
}
