/* The elements and attributes of a scenario file, as tables that its reader and writer share. */
#pragma once

#include "engine/world/relic.h"
#include "engine/world/scenario.h"

#define SOL_XML_VERSION 1

typedef enum
{
  SOL_XML_FIELD_NUMBER, /* these are one byte each */
  SOL_XML_FIELD_MEN,
  SOL_XML_FIELD_TERM,
  SOL_XML_FIELD_KEYS,
  SOL_XML_FIELD_LORD,
  SOL_XML_FIELD_PLACE,
  SOL_XML_FIELD_DOMAIN,
  SOL_XML_FIELD_WIDE, /* guint16 */
  SOL_XML_FIELD_TEXT, /* of `most` bytes */
} SolXmlFieldKind;

typedef struct
{
  const char *name;
  SolXmlFieldKind kind;
  gsize offset;
  guint least, most;
  guint raw_most;                    /* "raw:N" stands for a byte out of range, up to this */
  const char *(*term) (guint value); /* NULL where the value has no name */
  bool always;                       /* written even at its usual value */
  bool required;

  /* If `gated`, the attribute is there only while the bool at `gate` is `open`, and sets it so. */
  bool gated, open;
  gsize gate;
} SolXmlField;

typedef struct
{
  const char *name;
  const SolXmlField *fields; /* ending with one that has no name */
} SolXmlElement;

/* Over SolScenario */
extern const SolXmlElement sol_xml_start, sol_xml_tower, sol_xml_lake, sol_xml_kept;

/* Over SolLord: his element, then its children */
extern const SolXmlElement sol_xml_lord, sol_xml_lord_parts[4];

/* Over SolPlace, SolDomain, SolSetting, SolTracing, a dismissed key and SolCell */
extern const SolXmlElement sol_xml_stronghold, sol_xml_waypoint, sol_xml_domain, sol_xml_setting,
    sol_xml_tracing, sol_xml_warning;
extern const SolXmlField sol_xml_cell_fields[];

/* Over SolRegiment, by its order */
extern const SolXmlElement sol_xml_regiments[SOL_N_ORDERS];

/* Over SolHouseRules */
extern const SolXmlElement sol_xml_march, sol_xml_revenge, sol_xml_returns, sol_xml_relics;

/* A relic as its attributes have it: by design if it has a form, else by its raw records. */
typedef struct
{
  char name[SOL_NAME_SIZE];
  bool designed, held, lying, spent;
  guint8 form, spell, charges;
  guint16 quantity;
  SolRelic relic;
} SolRelicEntry;

extern const SolXmlElement sol_xml_relic;

typedef struct
{
  const char *name;
  gsize offset; /* in SolScenario */
  gsize size;
} SolXmlMember;

extern const SolXmlMember sol_xml_texts[5];
extern const SolXmlMember sol_xml_leftovers[3]; /* each a SolCellSet */
extern const char *const sol_xml_layers[SOL_N_LAYERS];

/* A cell of any layer but the domains, which are two digits. */
char sol_xml_letter (SolLayer layer, guint value);

/* The role that goes with a slot, or NULL. */
const char *sol_xml_role (SolPieceKind kind, guint slot);

/* What lords and places are called in a file; empty for those that are not in it. */
typedef struct
{
  char lords[SOL_N_LORDS][SOL_NAME_SIZE];
  char places[SOL_N_PLACES][SOL_NAME_SIZE];
} SolXmlIds;

void sol_xml_make_ids (const SolScenario *scenario, SolXmlIds *ids);

/* Whether two ids or terms are equal but for letter case. */
bool sol_xml_same_name (const char *a, const char *b);

/* A lord whose attributes all have their usual values. */
void sol_xml_usual_lord (SolLord *lord);
