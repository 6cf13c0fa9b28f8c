/* Encoding, decoding and describing enchantment records. */
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum
{
  FIRST_ARMOUR = 0x020,
  FIRST_CRITTER = 0x040,
  FIRST_CONTAINER = 0x080,
  FIRST_KEY = 0x100,
  ID_LOCK = 0x10F,
  FIRST_MISCELLANY = 0x110,
  ID_SPELL = 0x120,
  ID_FOUNTAIN = 0x12E,
  FIRST_DOOR = 0x140,
  FIRST_TRIGGER = 0x1A0,
  FIRST_ANIMATION = 0x1C0,

  FIRST_WAR_PROPERTY = 128, /* of weapons and armour; those below are spell numbers as they stand */
  SECOND_HALF = 256,        /* of the table of spells */
  ARMOUR_OFFSET = 272,
  WAR_PROPERTY = 192, /* Accuracy on a weapon, Protection on armour */
  SPELL_OBJECT = 1,   /* the link to a relic's own spell object */
};

const SolTerm sol_spells[SOL_N_SPELLS] = {
  [SOL_SPELL_NONE] = { "none", N_ ("No spell") },
  [SOL_SPELL_HEALING] = { "heal", N_ ("Heal") },
  [SOL_SPELL_COURAGE] = { "courage", N_ ("Courage") },
  [SOL_SPELL_ACCURACY] = { "accuracy", N_ ("Accuracy") },
  [SOL_SPELL_PROTECTION] = { "resist-blows", N_ ("Resist Blows") },
  [SOL_SPELL_HASTE] = { "haste", N_ ("Haste") },
  [SOL_SPELL_FAR_SIGHT] = { "far-sight", N_ ("Far Sight") },
  [SOL_SPELL_TELEPORT] = { "teleport", N_ ("Local Teleport") },
};

/* Each spell stands once in each half of the table. */
static const guint8 spell_numbers[SOL_N_SPELLS] = {
  [SOL_SPELL_HEALING] = 70,    [SOL_SPELL_COURAGE] = 16, [SOL_SPELL_ACCURACY] = 17,
  [SOL_SPELL_PROTECTION] = 34, [SOL_SPELL_HASTE] = 48,   [SOL_SPELL_FAR_SIGHT] = 49,
  [SOL_SPELL_TELEPORT] = 50,
};

const SolTerm sol_relic_forms[SOL_N_FORMS] = {
  [SOL_FORM_SWORD] = { "sword", N_ ("Sword") },
  [SOL_FORM_AXE] = { "axe", N_ ("Axe") },
  [SOL_FORM_BOW] = { "bow", N_ ("Bow") },
  [SOL_FORM_ARROW] = { "arrow", N_ ("Arrow") },
  [SOL_FORM_BREASTPLATE] = { "breastplate", N_ ("Breastplate") },
  [SOL_FORM_HELM] = { "helm", N_ ("Helm") },
  [SOL_FORM_SHIELD] = { "shield", N_ ("Shield") },
  [SOL_FORM_WAND] = { "wand", N_ ("Wand") },
  [SOL_FORM_POTION] = { "potion", N_ ("Potion") },
  [SOL_FORM_SCROLL] = { "scroll", N_ ("Scroll") },
  [SOL_FORM_FOUNTAIN] = { "fountain", N_ ("Fountain") },
};

static const guint16 form_ids[SOL_N_FORMS] = {
  [SOL_FORM_SWORD] = 0x004,
  [SOL_FORM_AXE] = 0x000,
  [SOL_FORM_BOW] = 0x019,
  [SOL_FORM_ARROW] = 0x012,
  [SOL_FORM_BREASTPLATE] = 0x022,
  [SOL_FORM_HELM] = 0x02C,
  [SOL_FORM_SHIELD] = 0x03B,
  [SOL_FORM_WAND] = 0x098,
  [SOL_FORM_POTION] = 0x0BB,
  [SOL_FORM_SCROLL] = 0x134,
  [SOL_FORM_FOUNTAIN] = ID_FOUNTAIN,
};

typedef struct
{
  guint16 first; /* the entry holds up to the next one's */
  const char *one, *many;
  SolRelicUsage usage;
} Kind;

#define NOUN(one, many) one, many

static const Kind kinds[] = {
  { 0x000, NOUN ("an axe", "%u axes"), SOL_USAGE_WORN },
  { 0x003, NOUN ("a sword", "%u swords"), SOL_USAGE_WORN },
  { 0x007, NOUN ("a weapon", "%u weapons"), SOL_USAGE_WORN },
  { 0x012, NOUN ("an arrow", "%u arrows"), SOL_USAGE_WORN },
  { 0x013, NOUN ("a weapon", "%u weapons"), SOL_USAGE_WORN },
  { 0x019, NOUN ("a bow", "%u bows"), SOL_USAGE_WORN },
  { 0x01B, NOUN ("a weapon", "%u weapons"), SOL_USAGE_WORN },
  { FIRST_ARMOUR, NOUN ("a breastplate", "%u breastplates"), SOL_USAGE_WORN },
  { 0x023, NOUN ("a piece of armour", "%u pieces of armour"), SOL_USAGE_WORN },
  { 0x02C, NOUN ("a helm", "%u helms"), SOL_USAGE_WORN },
  { 0x02F, NOUN ("a piece of armour", "%u pieces of armour"), SOL_USAGE_WORN },
  { 0x03B, NOUN ("a shield", "%u shields"), SOL_USAGE_WORN },
  { FIRST_CRITTER, NOUN ("a critter", "%u critters"), SOL_USAGE_NONE },
  { FIRST_CONTAINER, NOUN ("a container", "%u containers"), SOL_USAGE_NONE },
  { 0x090, NOUN ("a light", "%u lights"), SOL_USAGE_WORN },
  { 0x098, NOUN ("a wand", "%u wands"), SOL_USAGE_ONCE },
  { 0x0A0, NOUN ("a treasure", "%u treasures"), SOL_USAGE_WORN },
  { 0x0B0, NOUN ("a ration", "%u rations"), SOL_USAGE_ONCE },
  { 0x0BA, NOUN ("a bottle of ale", "%u bottles of ale"), SOL_USAGE_ONCE },
  { 0x0BB, NOUN ("a potion", "%u potions"), SOL_USAGE_ONCE },
  { 0x0C0, NOUN ("a piece of junk", "%u pieces of junk"), SOL_USAGE_WORN },
  { 0x0E0, NOUN ("a rune", "%u runes"), SOL_USAGE_WORN },
  { FIRST_KEY, NOUN ("a key", "%u keys"), SOL_USAGE_NONE },
  { ID_LOCK, NOUN ("a lock", "%u locks"), SOL_USAGE_NONE },
  { FIRST_MISCELLANY, NOUN ("a trinket", "%u trinkets"), SOL_USAGE_WORN },
  { ID_SPELL, NOUN ("a spell", "%u spells"), SOL_USAGE_ONCE },
  { ID_SPELL + 1, NOUN ("a trinket", "%u trinkets"), SOL_USAGE_WORN },
  { ID_FOUNTAIN, NOUN ("a fountain", "%u fountains"), SOL_USAGE_FIXED },
  { ID_FOUNTAIN + 1, NOUN ("a trinket", "%u trinkets"), SOL_USAGE_WORN },
  { 0x130, NOUN ("a scroll", "%u scrolls"), SOL_USAGE_ONCE },
  { FIRST_DOOR, NOUN ("a door", "%u doors"), SOL_USAGE_NONE },
  { 0x150, NOUN ("a piece of scenery", "%u pieces of scenery"), SOL_USAGE_NONE },
  { 0x166, NOUN ("an inscription", "%u inscriptions"), SOL_USAGE_NONE },
  { 0x167, NOUN ("a piece of scenery", "%u pieces of scenery"), SOL_USAGE_NONE },
  { 0x170, NOUN ("a switch", "%u switches"), SOL_USAGE_NONE },
  { 0x180, NOUN ("a trap", "%u traps"), SOL_USAGE_NONE },
  { FIRST_TRIGGER, NOUN ("a trigger", "%u triggers"), SOL_USAGE_NONE },
  { FIRST_ANIMATION, NOUN ("an animation", "%u animations"), SOL_USAGE_NONE },
};

static guint
id_of (SolRelicRecord record)
{
  return record.word & SOL_RELIC_ID_MASK;
}

static const Kind *
kind_of (SolRelicRecord record)
{
  const Kind *kind = &kinds[G_N_ELEMENTS (kinds) - 1];

  while (kind->first > id_of (record))
    kind--;
  return kind;
}

/* A trigger's link is a link, whatever its flags say. */
static bool
is_link (SolRelicRecord record)
{
  return !(record.word & SOL_RELIC_LINK_FLAG) || kind_of (record)->first == FIRST_TRIGGER;
}

/* Critters, containers, keys, locks and all from the doors up use the flag for other things. */
static bool
is_enchantable (SolRelicRecord record)
{
  return kind_of (record)->usage != SOL_USAGE_NONE;
}

static int
own_spell_number (SolRelicRecord record)
{
  const int property = record.link - SOL_RELIC_SPECIAL;
  const guint id = id_of (record);

  if (!is_enchantable (record) || !(record.word & SOL_RELIC_ENCHANTED) || is_link (record)
      || property < 0)
    return -1;
  if (id == ID_FOUNTAIN || (id < FIRST_CRITTER && property < FIRST_WAR_PROPERTY))
    return property;
  return property + (id >= FIRST_ARMOUR && id < FIRST_CRITTER ? ARMOUR_OFFSET : SECOND_HALF);
}

static bool
has_spell_object (const SolRelic *relic)
{
  return is_enchantable (relic->record) && is_link (relic->record) && relic->record.link != 0
         && own_spell_number (relic->spell) >= 0;
}

int
sol_relic_spell_number (const SolRelic *relic)
{
  return own_spell_number (has_spell_object (relic) ? relic->spell : relic->record);
}

SolSpellEffect
sol_relic_effect (const SolRelic *relic)
{
  const int number = sol_relic_spell_number (relic);

  if (number >= SECOND_HALF + WAR_PROPERTY && number < ARMOUR_OFFSET + WAR_PROPERTY + 16)
    return number < ARMOUR_OFFSET + WAR_PROPERTY ? SOL_SPELL_ACCURACY : SOL_SPELL_PROTECTION;
  for (SolSpellEffect effect = SOL_SPELL_HEALING; effect < SOL_N_SPELLS; effect++)
    if (number == spell_numbers[effect] || number == SECOND_HALF + spell_numbers[effect])
      return effect;
  return SOL_SPELL_NONE;
}

SolRelicUsage
sol_relic_usage (const SolRelic *relic)
{
  if (id_of (relic->record) == ID_FOUNTAIN)
    return SOL_USAGE_FIXED;
  if (sol_relic_effect (relic) == SOL_SPELL_NONE)
    return SOL_USAGE_NONE;
  return has_spell_object (relic) ? SOL_USAGE_CHARGED : kind_of (relic->record)->usage;
}

bool
sol_relic_stacks (const SolRelic *relic)
{
  return !is_link (relic->record) && id_of (relic->record) != ID_LOCK
         && relic->record.link < SOL_RELIC_SPECIAL
         && !(is_enchantable (relic->record) && relic->record.word & SOL_RELIC_ENCHANTED);
}

static SolRelicRecord
enchant (guint id, SolSpellEffect spell)
{
  const bool of_war = id < FIRST_ARMOUR && spell == SOL_SPELL_ACCURACY;

  return (SolRelicRecord){
    .word = (guint16) (id | SOL_RELIC_ENCHANTED | SOL_RELIC_LINK_FLAG),
    .link = (guint16) (SOL_RELIC_SPECIAL + (of_war ? WAR_PROPERTY : spell_numbers[spell])),
  };
}

void
sol_relic_encode (SolRelic *relic, const SolRelicDesign *design)
{
  const guint16 id = form_ids[design->form];

  relic->spell = (SolRelicRecord){ 0 };
  if (design->spell == SOL_SPELL_NONE)
    relic->record = (SolRelicRecord){
      .word = id | SOL_RELIC_LINK_FLAG,
      .link = (guint16) CLAMP (design->quantity, 1, SOL_RELIC_SPECIAL - 1),
    };
  else if (design->form == SOL_FORM_WAND || (design->charges != 0 && design->form < SOL_FORM_WAND))
    {
      relic->record = (SolRelicRecord){ .word = id, .link = SPELL_OBJECT };
      relic->spell = enchant (ID_SPELL, design->spell);
      relic->spell.charges = (guint16) MIN (design->charges, SOL_RELIC_MAX_CHARGES);
    }
  else
    relic->record = enchant (id, design->spell);
}

bool
sol_relic_decode (const SolRelic *relic, SolRelicDesign *design)
{
  SolRelic again = *relic;

  *design = (SolRelicDesign){
    .spell = sol_relic_effect (relic),
    .charges = relic->spell.charges,
    .quantity = sol_relic_stacks (relic) ? relic->record.link : 1,
  };
  for (SolRelicForm form = 0; form < SOL_N_FORMS; form++)
    if (kind_of ((SolRelicRecord){ .word = form_ids[form] }) == kind_of (relic->record))
      design->form = form;
  sol_relic_encode (&again, design);
  return memcmp (&again, relic, sizeof again) == 0;
}

static char *
describe_enchanted (const SolRelic *relic, const char *noun)
{
  const SolSpellEffect effect = sol_relic_effect (relic);
  const guint charges = relic->spell.charges;
  g_autofree char *spell = effect != SOL_SPELL_NONE
                               ? g_strdup (_ (sol_spells[effect].label))
                               : g_strdup_printf (_ ("spell %d"), sol_relic_spell_number (relic));

  if (!has_spell_object (relic))
    return g_strdup_printf (C_ ("a sword of Haste", "%s of %s"), noun, spell);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s of %s, %u charge", "%s of %s, %u charges", charges), noun,
      spell, charges);
}

char *
sol_relic_describe (const SolRelic *relic)
{
  const Kind *kind = kind_of (relic->record);
  const char *noun = g_dngettext (GETTEXT_PACKAGE, kind->one, kind->many, 1);
  const guint link = relic->record.link;

  if (sol_relic_spell_number (relic) >= 0)
    return describe_enchanted (relic, noun);
  if (id_of (relic->record) == ID_LOCK && link != 0)
    return g_strdup_printf (_ ("a lock for key %u"), link % SOL_RELIC_SPECIAL);
  if (is_link (relic->record))
    return link == 0 ? g_strdup (noun)
                     : g_strdup_printf (_ ("%s, linked to object %u"), noun, link);
  if (link >= SOL_RELIC_SPECIAL)
    return g_strdup_printf (_ ("%s, special property %u"), noun, link - SOL_RELIC_SPECIAL);
  return link > 1
             ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, kind->one, kind->many, link), link)
             : g_strdup (noun);
}

char *
sol_relic_title (const SolRelic *relic, const char *name)
{
  g_autofree char *description = sol_relic_describe (relic);

  return name[0] != '\0' ? g_strdup_printf ("%s (%s)", name, description)
                         : g_steal_pointer (&description);
}

char *
sol_relic_explain (const SolRelic *relic)
{
  static const char *const effects[SOL_N_SPELLS] = {
    [SOL_SPELL_NONE] = N_ ("It has no power."),
    [SOL_SPELL_HEALING] = N_ ("It restores all energy to a lord and his men."),
    [SOL_SPELL_COURAGE] = N_ ("It raises a lord’s courage by four steps."),
    [SOL_SPELL_ACCURACY] = N_ ("A lord never misses, and his men hit more often."),
    [SOL_SPELL_PROTECTION] = N_ ("A lord has two chances to live, and his men fall less often."),
    [SOL_SPELL_HASTE] = N_ ("It halves what a step costs."),
    [SOL_SPELL_FAR_SIGHT] = N_ ("It shows the land for ten cells around."),
    [SOL_SPELL_TELEPORT] = N_ ("It carries a lord three cells ahead, over whatever lies between."),
  };
  const SolSpellEffect effect = sol_relic_effect (relic);
  const char *const usages[] = {
    [SOL_USAGE_NONE] = NULL,
    [SOL_USAGE_WORN] = sol_spell_lasts (effect) ? _ ("It works as long as it is held.")
                                                : _ ("It can be used once a day."),
    [SOL_USAGE_CHARGED] = _ ("Each use takes a charge."),
    [SOL_USAGE_ONCE] = _ ("It is used up."),
    [SOL_USAGE_FIXED] = _ ("It serves whoever seeks there."),
  };

  return g_strjoin (" ", _ (effects[effect]), usages[sol_relic_usage (relic)], NULL);
}

bool
sol_relic_parse_field (const char *text, guint most, guint16 *field)
{
  const bool hex = g_ascii_strncasecmp (text, "0x", 2) == 0;
  guint64 value;

  if (!g_ascii_string_to_unsigned (hex ? text + 2 : text, hex ? 16 : 10, 0, most, &value, NULL))
    return false;
  *field = (guint16) value;
  return true;
}
