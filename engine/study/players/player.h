/* Players that play any world by themselves, a day at a time.
 *
 * They see the whole map, as its author does, but act only through legal actions, and never look
 * at the game's random stream: when they imagine a night, they do it with luck of their own. */
#pragma once

#include "engine/play/game.h"

typedef enum
{
  SOL_PLAYER_IDLE,  /* nobody moves */
  SOL_PLAYER_QUEST, /* takes the heir to the Crown and on to its end */
  SOL_PLAYER_WAR,   /* recruits, gathers, defends and storms the citadel */
  SOL_PLAYER_BOTH,
  SOL_N_PLAYERS,
} SolPlayerKind;

extern const SolTerm sol_players[SOL_N_PLAYERS];

/* One player serves any number of games from one start, on one thread. It keeps the ways that it
 * has worked out, which makes later games quicker but never different. */
typedef struct SolPlayer SolPlayer;

SolPlayer *sol_player_new (const SolGame *start);
void sol_player_free (SolPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolPlayer, sol_player_free)

/* Forgets the last game. The seed sets the player's own luck. */
void sol_player_begin (SolPlayer *player, SolPlayerKind kind, guint64 seed);

/* Takes the day's actions, all but the night, and appends them to `record` (of SolAction). The
 * listener and the record may be NULL. */
void sol_player_play_day (SolPlayer *player, SolGame *game, const SolListener *listener,
                          GArray *record);
