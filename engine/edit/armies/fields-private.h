/* What the tables of fields share. */
#pragma once

#include "engine/edit/armies/fields.h"

#include <glib/gi18n-lib.h>

enum
{
  SOL_MOST_MEN = G_MAXUINT8 * SOL_MEN_PER_UNIT,
};

extern const SolField sol_game_fields[], sol_lord_fields[], sol_stronghold_fields[],
    sol_waypoint_fields[], sol_regiment_fields[], sol_landmark_fields[];

#define SOL_NOT_OFFERED ((SolPhrase){ "" })

/* "Heir (now Morkin)", unless `holder` is the piece itself or not in play. */
SolPhrase sol_field_role_choice (const SolScenario *scenario, SolPiece piece, const char *role,
                                 SolPiece holder);

SolPhrase sol_field_offer_race (const SolScenario *scenario, SolPiece piece, int value);
SolPhrase sol_field_offer_direction (const SolScenario *scenario, SolPiece piece, int value);
SolPhrase sol_field_offer_object (const SolScenario *scenario, SolPiece piece, int value);

int sol_field_get_position (const SolScenario *scenario, SolPiece piece);
bool sol_field_set_position (SolScenario *scenario, SolPiece *piece, int value, GError **error);

#define SOL_POSITION_FIELD(more_flags)                                                             \
  "position", N_ ("Position"), SOL_FIELD_CELL, 0, G_MAXUINT16, SOL_FIELD_COLUMN | (more_flags),    \
      .get = sol_field_get_position, .set = sol_field_set_position
