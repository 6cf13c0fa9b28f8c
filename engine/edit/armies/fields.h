/* Everything about a piece that an author may set, described once for forms, tables and tools.
 * Values are in the author's terms: men, not units. */
#pragma once

#include "engine/edit/armies/pieces.h"

/* Pieces that have the same fields. */
typedef enum
{
  SOL_SUBJECT_GAME, /* the start of play; its piece is of kind SOL_PIECE_NONE */
  SOL_SUBJECT_LORD,
  SOL_SUBJECT_STRONGHOLD,
  SOL_SUBJECT_WAYPOINT,
  SOL_SUBJECT_REGIMENT,
  SOL_SUBJECT_LANDMARK, /* the tower, the lake and relics */
  SOL_N_SUBJECTS,
} SolSubject;

SolSubject sol_piece_subject (SolPiece piece);

typedef enum
{
  SOL_FIELD_NUMBER,
  SOL_FIELD_CHOICE,
  SOL_FIELD_SWITCH,
  SOL_FIELD_CELL, /* the value is a sol_field_pack_cell() */
} SolFieldKind;

typedef enum
{
  SOL_FIELD_COLUMN = 1 << 0, /* a table shows it */
  SOL_FIELD_SINGLE = 1 << 1, /* no two pieces can share a value */
  SOL_FIELD_SORTED = 1 << 2, /* its choices are names, and go in alphabetical order */
  SOL_FIELD_MODEL = 1 << 3,  /* a tool that makes such pieces has it as an option */
  SOL_FIELD_RARE = 1 << 4,   /* its section starts folded away */
} SolFieldFlags;

/* Pass the texts through _(). */
typedef struct
{
  const char *id;
  const char *label;
  SolFieldKind kind;
  int min, max;
  SolFieldFlags flags;
  int scale;           /* the value is this many times the byte; 0 counts as 1 */
  const char *help;    /* may be NULL */
  const char *section; /* the heading that starts with this field, or NULL */

  /* The field is the byte at `offset` in the piece's structure, unless these say otherwise. A
   * change may move the piece to another slot. */
  gsize offset;
  int (*get) (const SolScenario *scenario, SolPiece piece);
  bool (*set) (SolScenario *scenario, SolPiece *piece, int value, GError **error);

  /* A choice's translated name, or an empty one if the value is not on offer. */
  SolPhrase (*choice) (const SolScenario *scenario, SolPiece piece, int value);
} SolField;

/* In the order of a form. The list ends with a field whose id is NULL. */
const SolField *sol_fields (SolSubject subject);
const SolField *sol_field_find (SolSubject subject, const char *id);

int sol_field_get (const SolField *field, const SolScenario *scenario, SolPiece piece);

/* Brings the value within the field's limits first. */
bool sol_field_set (const SolField *field, SolScenario *scenario, SolPiece *piece, int value,
                    GError **error);

/* Makes a piece like another of its subject, in the SOL_FIELD_MODEL fields. */
void sol_fields_copy_model (SolScenario *scenario, SolPiece piece, const SolScenario *source,
                            SolPiece model);

/* The value as a table shows it. */
SolPhrase sol_field_format (const SolField *field, const SolScenario *scenario, SolPiece piece);

/* Orders two pieces by the field. */
int sol_field_compare (const SolField *field, const SolScenario *scenario, SolPiece a, SolPiece b);

static inline int
sol_field_pack_cell (SolCell cell)
{
  return cell.y << 8 | cell.x;
}

static inline SolCell
sol_field_unpack_cell (int value)
{
  return sol_cell (value & G_MAXUINT8, value >> 8);
}

/* Names a lord. If a domain has that name he is named after it, which takes no room in the
 * Spectrum's dictionary. With no name he is named after the domain in which he stands. */
void sol_lord_set_name (SolScenario *scenario, guint lord, const char *name);
