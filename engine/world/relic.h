/* Enchanted relics, in the record encoding of Ultima Underworld as the TSSHP project described it.
 *
 * A record's word holds an object id (bits 0..8), whose range gives its class, the enchanted flag
 * (bit 12) and the link flag (bit 15). With the link flag its link is a quantity below 512 or a
 * special property from 512; without, it is another object. The spells and the names are ours. */
#pragma once

#include "engine/world/house-rules.h"

enum
{
  SOL_RELIC_ID_MASK = 0x1FF,
  SOL_RELIC_ENCHANTED = 1 << 12,
  SOL_RELIC_LINK_FLAG = 1 << 15,
  SOL_RELIC_SPECIAL = 512,
  SOL_RELIC_MAX_LINK = 1023,
  SOL_RELIC_MAX_CHARGES = 63,
};

typedef enum
{
  SOL_SPELL_NONE,
  SOL_SPELL_HEALING,
  SOL_SPELL_COURAGE,
  SOL_SPELL_ACCURACY,
  SOL_SPELL_PROTECTION,
  SOL_SPELL_HASTE,
  SOL_SPELL_FAR_SIGHT,
  SOL_SPELL_TELEPORT,
  SOL_N_SPELLS,
} SolSpellEffect;

/* The forms that an author chooses from. */
typedef enum
{
  SOL_FORM_SWORD,
  SOL_FORM_AXE,
  SOL_FORM_BOW,
  SOL_FORM_ARROW,
  SOL_FORM_BREASTPLATE,
  SOL_FORM_HELM,
  SOL_FORM_SHIELD,
  SOL_FORM_WAND,
  SOL_FORM_POTION,
  SOL_FORM_SCROLL,
  SOL_FORM_FOUNTAIN,
  SOL_N_FORMS,
} SolRelicForm;

/* How a relic gives up its spell. */
typedef enum
{
  SOL_USAGE_NONE,    /* it has none that acts on play */
  SOL_USAGE_WORN,    /* always on, or for an instant spell once a day */
  SOL_USAGE_CHARGED, /* each use takes a charge */
  SOL_USAGE_ONCE,    /* used up */
  SOL_USAGE_FIXED,   /* stays on its cell, for whoever seeks there */
} SolRelicUsage;

/* A relic in an author's terms. */
typedef struct
{
  SolRelicForm form;
  SolSpellEffect spell;
  guint charges;  /* above 0, the spell is kept in a linked spell object; always so for a wand */
  guint quantity; /* of a thing with no spell */
} SolRelicDesign;

extern const SolTerm sol_spells[SOL_N_SPELLS];
extern const SolTerm sol_relic_forms[SOL_N_FORMS];

/* Sets the two records, and leaves where the relic is alone. */
void sol_relic_encode (SolRelic *relic, const SolRelicDesign *design);

/* False if no design encodes to exactly these records; `design` is then the nearest. */
bool sol_relic_decode (const SolRelic *relic, SolRelicDesign *design);

/* The number of its spell, its own or its spell object's, or -1. */
int sol_relic_spell_number (const SolRelic *relic);
SolSpellEffect sol_relic_effect (const SolRelic *relic);
SolRelicUsage sol_relic_usage (const SolRelic *relic);

/* Whether it is a plain quantity, which joins others of its id. */
bool sol_relic_stacks (const SolRelic *relic);

static inline bool
sol_relic_is_held_by (const SolRelic *relic, guint lord)
{
  return relic->state == SOL_RELIC_HELD && relic->holder == lord;
}

/* Whether a spell lasts until dawn, as against acting at once. */
static inline bool
sol_spell_lasts (SolSpellEffect effect)
{
  return effect >= SOL_SPELL_COURAGE && effect <= SOL_SPELL_HASTE;
}

/* "a breastplate of Resist Blows", "a wand of Heal, 3 charges", "12 arrows". Translated. */
char *sol_relic_describe (const SolRelic *relic);

/* The same after the author's name for it, if it has one: "Frostbite (a sword of Accuracy)". */
char *sol_relic_title (const SolRelic *relic, const char *name);

/* What it does, and how it is spent. */
char *sol_relic_explain (const SolRelic *relic);

/* Reads a record's field from 0 to `most`, in decimal or after "0x" in hexadecimal. */
bool sol_relic_parse_field (const char *text, guint most, guint16 *field);
