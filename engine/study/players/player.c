/* A player's life and its day. */
#include "engine/study/players/mind.h"

#include <glib/gi18n-lib.h>

const SolTerm sol_players[SOL_N_PLAYERS] = {
  [SOL_PLAYER_IDLE] = { "idle", N_ ("Nobody Moves") },
  [SOL_PLAYER_QUEST] = { "quest", N_ ("Quest") },
  [SOL_PLAYER_WAR] = { "war", N_ ("War") },
  [SOL_PLAYER_BOTH] = { "both", N_ ("Quest and War") },
};

static const SolStyle usual_style = { .detour = 56, .reserve = 60, .rested = 100, .latest = 22 };

SolPlayer *
sol_player_new (const SolGame *start)
{
  SolPlayer *player = g_new0 (SolPlayer, 1);

  player->start = *start;
  player->atlas = sol_atlas_new (start);
  return player;
}

void
sol_player_free (SolPlayer *player)
{
  sol_atlas_free (player->atlas);
  g_free (player->musters);
  g_free (player);
}

void
sol_player_begin (SolPlayer *player, SolPlayerKind kind, guint64 seed)
{
  player->plan = (SolPlan){ .kind = kind, .style = usual_style };
  memset (player->peril, 0, sizeof player->peril);

  /* The game's stream starts from the seed itself; this one must have nothing to do with it. */
  sol_random_seed (&player->plan.luck, ~GUINT64_SWAP_LE_BE (seed));
}

void
sol_player_play_day (SolPlayer *player, SolGame *game, const SolListener *listener, GArray *record)
{
  const SolPlayerKind kind = player->plan.kind;
  SolTurn turn = { player, game, listener, record, .spares_relics = false };

  if (kind == SOL_PLAYER_IDLE || game->ending != SOL_ENDING_NONE)
    return;

  sol_atlas_trim (player->atlas);

  /* The heir moves last, so that he chooses his camp knowing where the others draw the hunt. */
  const SolLordSet busy = kind == SOL_PLAYER_WAR ? 0 : sol_quest_prepare (&turn);
  if (kind != SOL_PLAYER_QUEST)
    sol_war_play (&(SolTurn){ player, game, listener, record, .spares_relics = busy != 0 }, busy);
  if (kind != SOL_PLAYER_WAR)
    sol_quest_lead_heir (&turn);
  sol_turn_hide (&turn, G_MAXUINT32);
  sol_relics_brace (&turn);
  player->plan.day++;
}
