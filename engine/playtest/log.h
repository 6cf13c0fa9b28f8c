/* All that one action brought about, kept with its words so that it can be read afterwards. */
#pragma once

#include "engine/play/game.h"

typedef struct
{
  SolEvent event; /* a battle lasts as long as the log */
  char *text;
} SolEntry;

typedef struct
{
  GArray *entries;                              /* SolEntry */
  SolGarrisonRecord garrisons[SOL_N_GARRISONS]; /* as they were before */
} SolLog;

/* Plays the action on `game` and listens. */
SolLog *sol_log_new (const SolScenario *scenario, SolGame *game, SolAction action);
void sol_log_free (SolLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolLog, sol_log_free)

static inline const SolEntry *
sol_log_entry (const SolLog *log, guint index)
{
  return &g_array_index (log->entries, SolEntry, index);
}

/* The first entry of a kind, or NULL. */
const SolEntry *sol_log_find (const SolLog *log, SolEventKind kind);

/* The sentences that a player would hear, apart by `separator`; empty if there are none. Given
 * `game`, it leaves out what befell lords who are not his in that game. */
char *sol_log_news (const SolLog *log, const SolGame *game, const char *separator);

/* One regiment's or lord's night. */
typedef struct
{
  SolPiece who;
  GArray *cells;   /* SolCell: where it began, and then each step */
  GString *reason; /* why, in sentences, each said once */
} SolMarch;

/* An array of SolMarch: those who moved in their order, then the rest. It owns their contents. */
GArray *sol_log_marches (const SolLog *log);
