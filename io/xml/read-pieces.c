/* Reading lords, places, regiments and relics, and giving each its slot. */
#include "io/xml/reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  SolPieceKind kind;
  guint first, end;    /* its slots */
  const xmlNode *list; /* may be NULL */
  const char *children;
  bool (*read) (SolXmlReader *reader, const xmlNode *node, guint8 slot);
  char (*ids)[SOL_NAME_SIZE];           /* NULL if nothing refers to these */
  const xmlNode *nodes[G_MAXUINT8 + 1]; /* by slot */
} Table;

static bool
suits (const Table *table, guint slot, const xmlNode *node)
{
  g_autofree char *has = g_strdup (sol_xml_attribute (node, "role"));
  const char *demands = sol_xml_role (table->kind, slot);

  return table->nodes[slot] == NULL
         && (has != NULL && demands != NULL ? g_ascii_strcasecmp (g_strstrip (has), demands) == 0
                                            : has == demands);
}

static bool
refuse_seat (SolXmlReader *reader, const Table *table, const xmlNode *node)
{
  const char *role = sol_xml_attribute (node, "role");

  if (role != NULL)
    return sol_xml_fail (node, reader->error,
                         _ ("role=\"%s\" is unknown or already taken. There is room for: %s."),
                         role,
                         table->kind == SOL_PIECE_LORD
                             ? "moonprince, heir, companion ×2, destroyer ×2, flying-destroyer"
                             : "doomdark, home");
  for (guint slot = table->first; slot < table->end; slot++)
    if (table->nodes[slot] == NULL)
      return sol_xml_fail (
          node, reader->error,
          _ ("There is room for this <%s> only if one has role=\"%s\". Give one that role."),
          node->name, sol_xml_role (table->kind, slot));
  return sol_xml_fail (node, reader->error,
                       _ ("The game has room for %u of <%s>. Remove this one."),
                       table->end - table->first, node->name);
}

/* Each gets the slot after the one before, or the one that it names, unless a role demands another.
 */
static bool
assign_slots (SolXmlReader *reader, Table *table)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  guint wanted = table->first;

  SOL_XML_FOREACH (node, table->list)
    {
      wanted = MIN (wanted, table->end - 1);
      if (!sol_xml_read_number (node, "slot", table->first, table->end - 1, &wanted, reader->error))
        return false;
      if (suits (table, wanted, node))
        table->nodes[wanted] = node;
      else
        g_ptr_array_add (waiting, node);
      wanted++;
    }
  for (guint i = 0; i < waiting->len; i++)
    {
      guint slot = table->first;

      while (slot < table->end && !suits (table, slot, waiting->pdata[i]))
        slot++;
      if (slot == table->end)
        return refuse_seat (reader, table, waiting->pdata[i]);
      table->nodes[slot] = waiting->pdata[i];
    }
  return true;
}

static bool
note_id (SolXmlReader *reader, const Table *table, guint slot)
{
  const xmlNode *node = table->nodes[slot];
  const char *given = node != NULL && table->ids != NULL ? sol_xml_attribute (node, "id") : NULL;

  if (given == NULL)
    return true;

  g_autofree char *id = g_strstrip (g_strdup (given));
  for (guint other = 0; other < slot; other++)
    if (id[0] != '\0' && g_ascii_strcasecmp (table->ids[other], id) == 0)
      return sol_xml_fail (node, reader->error, _ ("Two have id=\"%s\". Change one."), id);
  return (strchr (id, ':') == NULL && SOL_TEXT_SET (table->ids[slot], id))
         || sol_xml_fail (node, reader->error,
                          _ ("An id has at most 47 bytes and no colon. Change it."));
}

static bool
read_lord (SolXmlReader *reader, const xmlNode *node, guint8 slot)
{
  SolLord *lord = &reader->scenario->lords[slot];
  const xmlNode *kept = sol_xml_child (node, "kept");
  const bool named_after = sol_xml_attribute (node, "named-after") != NULL;

  sol_xml_usual_lord (lord);
  if (!sol_xml_read_fields (node, &reader->scope, sol_xml_lord.fields, "id role slot", lord,
                            reader->error)
      || !sol_xml_check_children (node, "vigour keys will kept", reader->error))
    return false;
  if (named_after == (lord->name[0] != '\0'))
    return sol_xml_fail (node, reader->error,
                         _ ("A lord has either a name or named-after. Give him one of the two."));

  const guint8 word = lord->record.word;
  if (sol_xml_attribute (node, "horse") == NULL)
    lord->record.horse = sol_race_rides (lord->record.race);
  lord->record.figure = sol_race_figure (lord->record.race, lord->record.horse != 0);
  for (guint i = 0; i < G_N_ELEMENTS (sol_xml_lord_parts); i++)
    if (!sol_xml_read_leaf (reader, sol_xml_child (node, sol_xml_lord_parts[i].name),
                            sol_xml_lord_parts[i].fields, "", lord))
      return false;
  if (named_after && kept != NULL)
    lord->record.word = word;
  return true;
}

static bool
check_men (SolXmlReader *reader, const xmlNode *node)
{
  return sol_xml_attribute (node, "riders") != NULL || sol_xml_attribute (node, "warriors") != NULL
         || sol_xml_fail (node, reader->error, _ ("<%s> has no men. Give it riders or warriors."),
                          node->name);
}

static bool
read_place (SolXmlReader *reader, const xmlNode *node, guint8 slot)
{
  SolPlace *place = &reader->scenario->places[slot];

  *place = (SolPlace){ .used = true, .left = slot, .right = slot };
  if (slot >= SOL_N_GARRISONS)
    return sol_xml_read_leaf (reader, node, sol_xml_waypoint.fields, "id slot", place);
  return sol_xml_read_leaf (reader, node, sol_xml_stronghold.fields, "id role slot", place)
         && check_men (reader, node);
}

static bool
read_regiment (SolXmlReader *reader, const xmlNode *node, guint8 slot)
{
  g_autofree char *id = g_strdup (sol_xml_attribute (node, "order"));
  SolOrder order = SOL_ORDER_GO_TO;

  /* The order says what the target is. A wrong one is reported as the fields are read. */
  for (SolOrder other = 0; id != NULL && other < SOL_N_ORDERS; other++)
    if (g_ascii_strcasecmp (g_strstrip (id), sol_orders[other].id) == 0)
      order = other;
  return sol_xml_read_leaf (reader, node, sol_xml_regiments[order].fields, "slot",
                            &reader->scenario->regiments[slot])
         && check_men (reader, node);
}

static bool
read_relic (SolXmlReader *reader, const xmlNode *node, guint8 slot)
{
  SolRelicEntry entry = { .quantity = 1 };

  if (!sol_xml_read_leaf (reader, node, sol_xml_relic.fields, "slot", &entry))
    return false;
  if (!entry.designed
      && (sol_xml_attribute (node, "word") == NULL || entry.spell != SOL_SPELL_NONE))
    return sol_xml_fail (node, reader->error, _ ("A relic needs a form, such as form=\"sword\"."));
  if (entry.held + entry.lying + entry.spent != 1
      || (sol_xml_attribute (node, "x") == NULL) != (sol_xml_attribute (node, "y") == NULL))
    return sol_xml_fail (node, reader->error,
                         _ ("A relic is in one place. Give it either x and y, or a holder."));
  if (entry.designed)
    {
      SolRelicDesign design = { entry.form, entry.spell, entry.charges, entry.quantity };

      sol_relic_encode (&entry.relic, &design);
      sol_relic_decode (&entry.relic, &design);
      if (design.charges != entry.charges || design.quantity != entry.quantity)
        return sol_xml_fail (
            node, reader->error,
            _ ("Only a wand, weapon or armour with a spell has charges, and only a thing with no spell has a quantity. Remove that attribute."));
    }
  entry.relic.state = entry.held ? SOL_RELIC_HELD : entry.lying ? SOL_RELIC_LYING : SOL_RELIC_SPENT;
  reader->scenario->relics[slot] = entry.relic;
  memcpy (reader->scenario->relic_names[slot], entry.name, sizeof entry.name);
  return true;
}

/* Only the ids that the writer would not come to by itself are kept. */
static void
keep_ids (SolXmlReader *reader)
{
  const SolXmlIds *given = &reader->scope.ids;
  SolXmlIds usual;

  sol_xml_make_ids (reader->scenario, &usual);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (strcmp (usual.lords[i], given->lords[i]) != 0)
      memcpy (reader->scenario->lords[i].id, given->lords[i], SOL_NAME_SIZE);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (strcmp (usual.places[i], given->places[i]) != 0)
      memcpy (reader->scenario->places[i].id, given->places[i], SOL_NAME_SIZE);
}

bool
sol_xml_read_pieces (SolXmlReader *reader, const xmlNode *root)
{
  SolXmlIds *ids = &reader->scope.ids;
  Table tables[] = {
    { SOL_PIECE_LORD, 0, SOL_N_LORDS, sol_xml_child (root, "lords"), "lord*", read_lord,
      .ids = ids->lords },
    { SOL_PIECE_PLACE, 0, SOL_N_GARRISONS, sol_xml_child (root, "strongholds"), "stronghold*",
      read_place, .ids = ids->places },
    { SOL_PIECE_PLACE, SOL_N_GARRISONS, SOL_N_PLACES, sol_xml_child (root, "waypoints"),
      "waypoint*", read_place, .ids = ids->places },
    { SOL_PIECE_REGIMENT, 0, SOL_N_REGIMENTS, sol_xml_child (root, "regiments"), "regiment*",
      .read = read_regiment },
    { SOL_PIECE_RELIC, 0, SOL_N_RELICS,
      sol_xml_child (sol_xml_child (root, "house-rules"), "relics"), .read = read_relic },
  };

  /* All ids first, since anything may refer to anything. */
  for (Table *table = tables; table < tables + G_N_ELEMENTS (tables); table++)
    {
      if ((table->children != NULL && !sol_xml_check_list (reader, table->list, table->children))
          || !assign_slots (reader, table))
        return false;
      for (guint slot = table->first; slot < table->end; slot++)
        if (!note_id (reader, table, slot))
          return false;
    }
  for (const Table *table = tables; table < tables + G_N_ELEMENTS (tables); table++)
    for (guint slot = table->first; slot < table->end; slot++)
      if (table->nodes[slot] != NULL && !table->read (reader, table->nodes[slot], (guint8) slot))
        return false;
  keep_ids (reader);
  return true;
}
