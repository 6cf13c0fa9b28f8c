/* What an author may set in the house rules, described as the fields of pieces are. */
#pragma once

#include "engine/edit/armies/fields.h"

/* Each list ends with a field whose id is NULL. */
extern const SolField sol_march_fields[], sol_revenge_fields[], sol_return_fields[],
    sol_relic_rule_fields[];              /* of the game */
extern const SolField sol_delay_fields[]; /* of a regiment */
extern const SolField sol_will_fields[];  /* of a lord */
extern const SolField sol_relic_fields[]; /* of a relic */

/* Whether a field of one of those lists has any bearing on play as things stand. */
typedef bool (*SolRuleTest) (const SolField *field, const SolScenario *scenario, SolPiece piece);
bool sol_revenge_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece);
bool sol_will_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece);
bool sol_relic_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece);

/* Makes a plain relic lying on a cell and turns relics on. Returns its index, or -1. */
int sol_relics_add (SolScenario *scenario, SolCell at, GError **error);
