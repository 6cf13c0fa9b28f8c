/* What the files of engine/play share. Nothing outside that folder includes this. */
#pragma once

#include "engine/play/game.h"

/* Builds the event only if somebody listens. */
#define SOL_EMIT(listener, ...)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((listener) != NULL))                                                           \
      (listener)->hear (&(SolEvent){ __VA_ARGS__ }, (listener)->data);                             \
  }                                                                                                \
  G_STMT_END

enum
{
  SOL_STACK_LIMIT = 31, /* enemy armies on a cell that keep a regiment out */
  SOL_NO_STEP = -1,
};

static inline guint8
sol_drain (guint8 value, guint amount)
{
  return (guint8) (value > amount ? value - amount : 0);
}

/* board.c: the counts that are kept for each cell */

void sol_board_init (SolGame *game);
void sol_board_recount (SolGame *game, SolCell cell);
SolCellFacts sol_board_survey (const SolImage *image, SolCell cell);
void sol_board_move_lord (SolGame *game, guint lord, SolCell to);
void sol_board_set_object (SolGame *game, SolCell cell, guint object);

static inline SolCellFacts
sol_board_facts (const SolGame *game, SolCell cell)
{
  return G_LIKELY (sol_cell_is_on_map (cell)) ? game->cells[sol_cell_index (cell)]
                                              : sol_board_survey (&game->image, cell);
}

/* Quirk STALE_MARKERS: plains show an army (terrain 14) or not only as of their last refresh, and
 * the game refreshes on moves alone. Markers outlive battles and flights. */
static inline void
sol_board_refresh (SolGame *game, guint index)
{
  const guint land = game->image.land[index];
  const guint is_plains = (land & SOL_TERRAIN_ARMY) == SOL_TERRAIN_ARMY;
  const guint has_army =
      (game->cells[index].armies[SOL_SIDE_FREE] | game->cells[index].armies[SOL_SIDE_DARK]) != 0;

  game->image.land[index] = (guint8) ((land | is_plains) - (is_plains & has_army));
}

/* lord.c */

void sol_lord_rest (SolLordRecord *lord, guint bonus);
void sol_lord_set_energies (SolLordRecord *lord, guint8 energy);
void sol_lord_set_horse (SolLordRecord *lord, bool horse);

/* Returns whether he lives. The caller recounts his cell. */
bool sol_game_hazard (SolGame *game, guint lord, SolObject beast, const SolListener *listener);

/* Moves SOL_MEN_TRANSFER units between a lord and the garrison on his cell. */
SolRefusal sol_game_check_transfer (const SolGame *game, guint lord, SolRace race, bool taking);
void sol_game_transfer (SolGame *game, guint lord, bool taking, const SolListener *listener);

/* day.c: returns whether he took or used the object on his cell. */
bool sol_game_use_object (SolGame *game, guint lord, SolObject object);

/* night.c, march.c, battle.c */

void sol_game_night (SolGame *game, const SolListener *listener);
void sol_game_end (SolGame *game, SolEnding ending, guint lord, const SolListener *listener);
void sol_game_march (SolGame *game, const SolListener *listener);
void sol_game_battle (SolGame *game, SolCell cell, const SolListener *listener);

/* revenge.c */

void sol_revenge_note_attack (SolGame *game, SolCell cell);
bool sol_revenge_foe_is_cornered (const SolGame *game, SolCell cell);
void sol_revenge_take_turns (SolGame *game, const SolListener *listener);
void sol_revenge_end_night (SolGame *game, const SolListener *listener);

/* charms.c: relics in play */

void sol_charms_renew (SolGame *game);
bool sol_charms_seek (SolGame *game, guint lord, const SolListener *listener);
SolRefusal sol_charms_check_use (const SolGame *game, guint lord, guint relic);
void sol_charms_use (SolGame *game, guint lord, guint relic, const SolListener *listener);
void sol_charms_drop (SolGame *game, guint lord);
