/* A piece of a map, lifted out to be moved, turned or pasted, here or in another scenario. */
#pragma once

#include "engine/edit/land/paint.h"

enum
{
  SOL_CLIP_SIDE = SOL_WIDTH,
  SOL_CLIP_CELLS = SOL_CLIP_SIDE * SOL_CLIP_SIDE,
  SOL_CLIP_MAX_PIECES = SOL_N_LORDS + SOL_N_PLACES + SOL_N_REGIMENTS + SOL_N_RELICS + 2,
};

typedef struct
{
  SolPiece piece; /* the slot that it had, by which the clip's other pieces refer to it */
  guint8 x, y;    /* in the clip */
  union
  {
    SolLord lord;
    SolPlace place;
    SolRegiment regiment;
  };
} SolClipPiece;

/* A plain value. The cell (x, y) of a grid is at y * SOL_CLIP_SIDE + x. */
typedef struct
{
  guint8 width, height;
  SolCell origin; /* where its northwest corner was */
  SolParts parts;
  guint8 covers[SOL_CLIP_CELLS];               /* 1 for a cell that was selected */
  guint8 layers[SOL_N_LAYERS][SOL_CLIP_CELLS]; /* SOL_UNTOUCHED where it holds nothing */
  SolDomain domains[SOL_N_DOMAINS];
  guint n_pieces;
  SolClipPiece pieces[SOL_CLIP_MAX_PIECES];
} SolClip;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolClip, g_free)

/* Where a clip's northwest corner goes, in the game's coordinates. It may be off the map. */
typedef struct
{
  int x, y;
} SolSpot;

typedef enum
{
  SOL_TURN_FLIP_ACROSS, /* west and east change places */
  SOL_TURN_FLIP_DOWN,
  SOL_TURN_RIGHT,
  SOL_TURN_LEFT,
} SolClipTurn;

/* Copies `parts` of some cells, but for what is locked. Strongholds bring their keeps and citadels
 * along. NULL if there are no cells. */
SolClip *sol_clip_new (const SolScenario *scenario, const SolCellSet *cells, SolParts parts,
                       SolParts locked);

/* Drops all but `parts`. */
void sol_clip_narrow (SolClip *clip, SolParts parts);

/* Lords turn with the land. If `spot` is not NULL it moves so that the middle stays put. */
void sol_clip_turn (SolClip *clip, SolClipTurn turn, SolSpot *spot);

/* The spot that puts the clip's middle on a cell, and the nearest that keeps it all on the map. */
SolSpot sol_clip_centre_on (const SolClip *clip, SolCell cell);
SolSpot sol_clip_confine (const SolClip *clip, SolSpot spot);

/* The cell on which a point of a clip falls, or SOL_NOWHERE. */
static inline SolCell
sol_spot_cell (SolSpot spot, int x, int y)
{
  return sol_is_on_map (spot.x + x, spot.y + y) ? sol_cell (spot.x + x, spot.y + y) : SOL_NOWHERE;
}

/* Sets `cells` to those that the clip covers, or `coat` to what it holds of a layer. */
void sol_clip_get_cells (const SolClip *clip, SolSpot spot, SolCellSet *cells);
void sol_clip_get_coat (const SolClip *clip, SolSpot spot, SolLayer layer, SolCoat *coat);

/* Adds what the clip holds, leaving out what is off the map or beyond the limits. Domains and lords
 * go by name. A lord who is in play already is brought here if `summon` is set, and else left be.
 */
bool sol_clip_paste (const SolClip *clip, SolScenario *scenario, SolSpot spot,
                     const SolLimits *limits, bool summon, GError **error);

/* Lifts a clip with which to move cells: with the terrain, it takes the strongholds too. */
SolClip *sol_clip_lift (const SolScenario *scenario, const SolCellSet *cells, SolParts parts,
                        SolParts locked);

/* Blanks the cells from which a clip was lifted and lays it down again. The scenario must be as it
 * was then. Pieces keep their slots, and so their roles, routes and orders. */
bool sol_clip_move (const SolClip *clip, SolScenario *scenario, const SolCellSet *from,
                    SolSpot spot, SolParts locked, GError **error);

/* The same bytes on every machine, for the clipboard and for stamps. */
GBytes *sol_clip_to_bytes (const SolClip *clip);
SolClip *sol_clip_from_bytes (GBytes *bytes, GError **error);
