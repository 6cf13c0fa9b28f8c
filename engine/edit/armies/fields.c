/* Reading, writing and showing any field of any piece. */
#include "engine/edit/armies/fields-private.h"

SolSubject
sol_piece_subject (SolPiece piece)
{
  switch (piece.kind)
    {
    case SOL_PIECE_NONE:
      return SOL_SUBJECT_GAME;
    case SOL_PIECE_LORD:
      return SOL_SUBJECT_LORD;
    case SOL_PIECE_PLACE:
      return sol_piece_is_stronghold (piece) ? SOL_SUBJECT_STRONGHOLD : SOL_SUBJECT_WAYPOINT;
    case SOL_PIECE_REGIMENT:
      return SOL_SUBJECT_REGIMENT;
    default:
      return SOL_SUBJECT_LANDMARK;
    }
}

const SolField *
sol_fields (SolSubject subject)
{
  static const SolField *const tables[SOL_N_SUBJECTS] = {
    sol_game_fields,     sol_lord_fields,     sol_stronghold_fields,
    sol_waypoint_fields, sol_regiment_fields, sol_landmark_fields,
  };
  return tables[subject];
}

const SolField *
sol_field_find (SolSubject subject, const char *id)
{
  for (const SolField *field = sol_fields (subject); field->id != NULL; field++)
    if (g_str_equal (field->id, id))
      return field;
  g_return_val_if_reached (NULL);
}

/* Where a piece's structure starts within the scenario. */
static gsize
find_structure (SolPiece piece)
{
  switch (piece.kind)
    {
    case SOL_PIECE_LORD:
      return offsetof (SolScenario, lords) + piece.index * sizeof (SolLord);
    case SOL_PIECE_PLACE:
      return offsetof (SolScenario, places) + piece.index * sizeof (SolPlace);
    case SOL_PIECE_REGIMENT:
      return offsetof (SolScenario, regiments) + piece.index * sizeof (SolRegiment);
    default:
      return 0;
    }
}

int
sol_field_get (const SolField *field, const SolScenario *scenario, SolPiece piece)
{
  int byte;

  if (field->get != NULL)
    return field->get (scenario, piece);
  byte = ((const guint8 *) scenario)[find_structure (piece) + field->offset];
  return field->kind == SOL_FIELD_SWITCH ? byte != 0 : byte * MAX (field->scale, 1);
}

bool
sol_field_set (const SolField *field, SolScenario *scenario, SolPiece *piece, int value,
               GError **error)
{
  int scale = MAX (field->scale, 1);

  value = CLAMP (value, field->min, field->max);
  if (field->set != NULL)
    return field->set (scenario, piece, value, error);
  ((guint8 *) scenario)[find_structure (*piece) + field->offset] =
      (guint8) ((value + scale / 2) / scale);
  return true;
}

void
sol_fields_copy_model (SolScenario *scenario, SolPiece piece, const SolScenario *source,
                       SolPiece model)
{
  for (const SolField *field = sol_fields (sol_piece_subject (piece)); field->id != NULL; field++)
    if (field->flags & SOL_FIELD_MODEL)
      sol_field_set (field, scenario, &piece, sol_field_get (field, source, model), NULL);
}

SolPhrase
sol_field_role_choice (const SolScenario *scenario, SolPiece piece, const char *role,
                       SolPiece holder)
{
  if (sol_piece_equal (piece, holder) || !sol_scenario_locate (scenario, holder, NULL))
    return sol_phrase ("%s", role);
  /* Translators: a role or a key, and who has it at present */
  return sol_phrase (_ ("%s (now %s)"), role,
                     holder.kind == SOL_PIECE_LORD
                         ? sol_lord_name (scenario, holder.index).text
                         : sol_place_name (scenario, scenario->places[holder.index].at).text);
}

SolPhrase
sol_field_format (const SolField *field, const SolScenario *scenario, SolPiece piece)
{
  int value = sol_field_get (field, scenario, piece);
  SolCell cell = sol_field_unpack_cell (value);
  SolPhrase choice = SOL_NOT_OFFERED;

  if (field->kind == SOL_FIELD_NUMBER)
    return sol_phrase ("%d", value);
  if (field->kind == SOL_FIELD_SWITCH)
    return sol_phrase ("%s", value ? _ ("Yes") : _ ("No"));
  if (field->kind == SOL_FIELD_CELL)
    return sol_cell_equal (cell, SOL_NOWHERE) ? sol_phrase ("%s", _ ("Unused"))
                                              : sol_phrase ("%u,%u", cell.x, cell.y);
  if (value >= field->min && value <= field->max)
    choice = field->choice (scenario, piece, value);
  return choice.text[0] != '\0' ? choice : sol_phrase (_ ("Unknown (%d)"), value);
}

int
sol_field_compare (const SolField *field, const SolScenario *scenario, SolPiece a, SolPiece b)
{
  if (field->flags & SOL_FIELD_SORTED)
    return g_utf8_collate (sol_field_format (field, scenario, a).text,
                           sol_field_format (field, scenario, b).text);
  return sol_field_get (field, scenario, a) - sol_field_get (field, scenario, b);
}

int
sol_field_get_position (const SolScenario *scenario, SolPiece piece)
{
  SolCell cell;

  return sol_field_pack_cell (sol_scenario_locate (scenario, piece, &cell) ? cell : SOL_NOWHERE);
}

bool
sol_field_set_position (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  return sol_armies_move (scenario, *piece, sol_field_unpack_cell (value), error);
}

SolPhrase
sol_field_offer_race (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", _ (sol_races[value].label));
}

SolPhrase
sol_field_offer_direction (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase_capitalise (sol_phrase ("%s", _ (sol_directions[value].label)));
}

SolPhrase
sol_field_offer_object (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", _ (sol_objects[value].label));
}
