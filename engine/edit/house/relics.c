/* Making relics, and their fields. */
#include "engine/edit/armies/fields-private.h"
#include "engine/edit/house/fields.h"
#include "engine/world/relic.h"

enum
{
  ON_THE_MAP = -1,
  NEW_WAND_CHARGES = 3,
};

int
sol_relics_add (SolScenario *scenario, SolCell at, GError **error)
{
  for (int i = 0; i < SOL_N_RELICS; i++)
    if (scenario->relics[i].state == SOL_RELIC_UNUSED)
      {
        scenario->relics[i] = (SolRelic){ .state = SOL_RELIC_LYING, .at = at };
        sol_relic_encode (&scenario->relics[i],
                          &(SolRelicDesign){ .form = SOL_FORM_SWORD, .spell = SOL_SPELL_ACCURACY });
        scenario->rules.relics = true;
        return i;
      }
  g_set_error_literal (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL,
                       _ ("A scenario has room for 255 relics. Remove one first."));
  return -1;
}

const SolField sol_relic_rule_fields[] = {
  { "relics", N_ ("Enchanted relics"), SOL_FIELD_SWITCH, 0, 1,
    .offset = offsetof (SolScenario, rules.relics) },
  { 0 },
};

static SolRelicDesign
design_of (const SolScenario *scenario, SolPiece piece)
{
  SolRelicDesign design;

  sol_relic_decode (&scenario->relics[piece.index], &design);
  return design;
}

/* Defines the getter and setter of one member of a relic's design. */
#define DESIGN_FIELD(member)                                                                       \
  static int get_##member (const SolScenario *scenario, SolPiece piece)                            \
  {                                                                                                \
    return (int) design_of (scenario, piece).member;                                               \
  }                                                                                                \
  static bool set_##member (SolScenario *scenario, SolPiece *piece, int value, GError **error)     \
  {                                                                                                \
    SolRelicDesign design = design_of (scenario, *piece);                                          \
    design.member = (guint) value;                                                                 \
    return redesign (scenario, *piece, &design);                                                   \
  }

static bool
redesign (SolScenario *scenario, SolPiece piece, SolRelicDesign *design)
{
  SolRelic *relic = &scenario->relics[piece.index];

  if (design->form == SOL_FORM_WAND && design->charges == 0)
    design->charges = sol_relic_usage (relic) == SOL_USAGE_CHARGED ? 1 : NEW_WAND_CHARGES;
  sol_relic_encode (relic, design);

  /* Nobody can carry a fountain. */
  if (design->form == SOL_FORM_FOUNTAIN && relic->state == SOL_RELIC_HELD)
    return sol_armies_move (scenario, piece, scenario->lords[relic->holder].record.at, NULL);
  return true;
}

/* clang-format off */
DESIGN_FIELD (form)
DESIGN_FIELD (spell)
DESIGN_FIELD (charges)
DESIGN_FIELD (quantity)
/* clang-format on */

static SolPhrase
offer_form (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", _ (sol_relic_forms[value].label));
}

static SolPhrase
offer_spell (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", _ (sol_spells[value].label));
}

static int
get_holder (const SolScenario *scenario, SolPiece piece)
{
  const SolRelic *relic = &scenario->relics[piece.index];

  return relic->state == SOL_RELIC_HELD ? relic->holder : ON_THE_MAP;
}

static bool
set_holder (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolRelic *relic = &scenario->relics[piece->index];

  if (value == ON_THE_MAP)
    return relic->state == SOL_RELIC_LYING
           || sol_armies_move (scenario, *piece, scenario->lords[relic->holder].record.at, error);
  *relic = (SolRelic){ relic->record, relic->spell, SOL_RELIC_HELD, (guint8) value, SOL_NOWHERE };
  return true;
}

static SolPhrase
offer_holder (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == ON_THE_MAP)
    return sol_phrase ("%s", _ ("(Nobody)"));
  if (scenario->lords[value].unused || design_of (scenario, piece).form == SOL_FORM_FOUNTAIN)
    return SOL_NOT_OFFERED;
  return sol_phrase_capitalise (sol_lord_name (scenario, (guint) value));
}

static int
get_cell (const SolScenario *scenario, SolPiece piece)
{
  return sol_field_pack_cell (scenario->relics[piece.index].at);
}

const SolField sol_relic_fields[] = {
  { "form", N_ ("Form"), SOL_FIELD_CHOICE, 0, SOL_N_FORMS - 1, .get = get_form, .set = set_form,
    .choice = offer_form },
  { "spell", N_ ("Spell"), SOL_FIELD_CHOICE, 0, SOL_N_SPELLS - 1, .get = get_spell,
    .set = set_spell, .choice = offer_spell },
  { "charges", N_ ("Charges"), SOL_FIELD_NUMBER, 0, SOL_RELIC_MAX_CHARGES, .get = get_charges,
    .set = set_charges, .help = N_ ("A weapon or armour with none never runs out.") },
  { "quantity", N_ ("Quantity"), SOL_FIELD_NUMBER, 1, SOL_RELIC_SPECIAL - 1, .get = get_quantity,
    .set = set_quantity },
  { "holder", N_ ("Held by"), SOL_FIELD_CHOICE, ON_THE_MAP, SOL_N_LORDS - 1, .get = get_holder,
    .set = set_holder, .choice = offer_holder },
  { "lies", N_ ("Lies at"), SOL_FIELD_CELL, 0, G_MAXUINT16, .get = get_cell,
    .set = sol_field_set_position },
  { 0 },
};

bool
sol_relic_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece)
{
  const SolRelicDesign design = design_of (scenario, piece);

  if (field->get == get_charges)
    return design.spell != SOL_SPELL_NONE && design.form <= SOL_FORM_WAND;
  if (field->get == get_quantity)
    return design.spell == SOL_SPELL_NONE && design.form != SOL_FORM_FOUNTAIN;
  if (field->get == get_holder)
    return design.form != SOL_FORM_FOUNTAIN;
  return field->get != get_cell || scenario->relics[piece.index].state != SOL_RELIC_HELD;
}
