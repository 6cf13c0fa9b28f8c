/* Writing a scenario file: one element a line, and the same bytes for the same scenario. */
#include "io/xml/comments.h"
#include "io/xml/fields.h"
#include "io/xml/xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  GString *text;
  guint depth;
  guint next_slot; /* the one that a reader gives the next piece, unless told otherwise */
  SolXmlScope scope;
} Writer;

/* All zeros. Not const, so that it takes no room in the program. */
static SolScenario nothing;

static void
begin_tag (Writer *writer, const char *name)
{
  g_string_append_printf (writer->text, "%*s<%s", 2 * (int) writer->depth, "", name);
}

static void
descend (Writer *writer)
{
  g_string_append (writer->text, ">\n");
  writer->depth++;
}

static void
open_element (Writer *writer, const char *name)
{
  begin_tag (writer, name);
  descend (writer);
}

/* An element with no children closes itself, and with no attributes either is left out. */
static void
close_element (Writer *writer, const char *name)
{
  GString *text = writer->text;
  const char *line = (const char *) memrchr (text->str, '\n', text->len - 1) + 1;
  const char *tag = line + 2 * --writer->depth;

  if (tag[0] != '<')
    g_string_append_printf (text, "%*s</%s>\n", 2 * (int) writer->depth, "", name);
  else if (tag[1 + strlen (name)] == '>')
    g_string_truncate (text, (gsize) (line - text->str));
  else
    g_string_insert_c (text, (gssize) text->len - 2, '/');
}

static void
write_element (Writer *writer, const SolXmlElement *element, const void *object, const void *usual)
{
  begin_tag (writer, element->name);
  sol_xml_append_fields (writer->text, &writer->scope, element->fields, object, usual);
  descend (writer);
  close_element (writer, element->name);
}

/* Opens the element of a lord, place, regiment or relic. */
static void
open_piece (Writer *writer, const SolXmlElement *element, SolPiece piece, const char *id,
            const void *object, const void *usual)
{
  const char *role = sol_xml_role (piece.kind, piece.index);

  begin_tag (writer, element->name);
  if (id != NULL)
    sol_xml_append_attribute (writer->text, "id", id);
  if (role != NULL)
    sol_xml_append_attribute (writer->text, "role", role);
  sol_xml_append_fields (writer->text, &writer->scope, element->fields, object, usual);
  if (piece.index != writer->next_slot)
    g_string_append_printf (writer->text, " slot=\"%u\"", piece.index);
  writer->next_slot = piece.index + 1U;
  descend (writer);
}

static void
open_list (Writer *writer, const char *name, guint first_slot)
{
  open_element (writer, name);
  writer->next_slot = first_slot;
}

static void
write_texts (Writer *writer, const SolScenario *scenario)
{
  for (guint i = 0; i < G_N_ELEMENTS (sol_xml_texts); i++)
    {
      const char *name = sol_xml_texts[i].name;
      g_autofree char *escaped =
          g_markup_escape_text (G_STRUCT_MEMBER_P (scenario, sol_xml_texts[i].offset), -1);

      if (escaped[0] != '\0')
        g_string_append_printf (writer->text, "  <%s>%s</%s>\n", name, escaped, name);
    }
}

static void
write_domains (Writer *writer, const SolScenario *scenario)
{
  open_element (writer, "names");
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    if (scenario->domains[i].name[0] != '\0' || scenario->domains[i].takes_the)
      {
        begin_tag (writer, sol_xml_domain.name);
        g_string_append_printf (writer->text, " number=\"%u\"", i);
        sol_xml_append_fields (writer->text, &writer->scope, sol_xml_domain.fields,
                               &scenario->domains[i], &nothing.domains[i]);
        g_string_append (writer->text, "/>\n");
      }
  close_element (writer, "names");
}

static void
write_row (Writer *writer, SolLayer layer, guint y, const guint8 *values)
{
  begin_tag (writer, "row");
  g_string_append_printf (writer->text, " y=\"%02u\">", y);
  for (guint x = 0; x < SOL_WIDTH; x++)
    if (layer == SOL_LAYER_DOMAIN)
      g_string_append_len (
          writer->text,
          (const char[]){ (char) ('0' + values[x] / 10), (char) ('0' + values[x] % 10), ' ' },
          x + 1 < SOL_WIDTH ? 3 : 2);
    else
      g_string_append_c (writer->text, sol_xml_letter (layer, values[x]));
  g_string_append (writer->text, "</row>\n");
}

static void
write_map (Writer *writer, const SolScenario *scenario)
{
  open_element (writer, "map");
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    {
      if (layer == SOL_LAYER_MIST && !scenario->rules.revenge
          && memcmp (scenario->layers[layer], nothing.layers[layer], SOL_N_CELLS) == 0)
        continue;
      open_element (writer, sol_xml_layers[layer]);
      for (guint row = 0; row < SOL_HEIGHT; row++)
        write_row (writer, layer, row + 1, scenario->layers[layer] + row * SOL_WIDTH);
      close_element (writer, sol_xml_layers[layer]);
    }
  close_element (writer, "map");
}

static void
write_lord (Writer *writer, const SolLord *lord, guint8 slot)
{
  const bool has_own_name = lord->name[0] != '\0';
  SolLord usual;

  sol_xml_usual_lord (&usual);
  usual.record.figure = sol_race_figure (lord->record.race, lord->record.horse != 0);

  /* His word is `named-after` if he has no name of his own, and else only a kept byte. */
  const guint8 usual_word = usual.record.word;
  usual.record.word = has_own_name ? lord->record.word : (guint8) ~lord->record.word;
  open_piece (writer, &sol_xml_lord, sol_piece (SOL_PIECE_LORD, slot),
              writer->scope.ids.lords[slot], lord, &usual);
  usual.record.word = has_own_name ? usual_word : lord->record.word;
  for (guint i = 0; i < G_N_ELEMENTS (sol_xml_lord_parts); i++)
    write_element (writer, &sol_xml_lord_parts[i], lord, &usual);
  close_element (writer, sol_xml_lord.name);
}

static void
write_places (Writer *writer, const char *list, const SolXmlElement *element, guint8 first,
              guint8 end)
{
  open_list (writer, list, first);
  for (guint8 i = first; i < end; i++)
    if (writer->scope.scenario->places[i].used)
      {
        open_piece (writer, element, sol_piece (SOL_PIECE_PLACE, i), writer->scope.ids.places[i],
                    &writer->scope.scenario->places[i], &(SolPlace){ .left = i, .right = i });
        close_element (writer, element->name);
      }
  close_element (writer, list);
}

static void
write_armies (Writer *writer, const SolScenario *scenario)
{
  open_list (writer, "lords", 0);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (writer->scope.ids.lords[i][0] != '\0')
      write_lord (writer, &scenario->lords[i], (guint8) i);
  close_element (writer, "lords");

  write_places (writer, "strongholds", &sol_xml_stronghold, 0, SOL_N_GARRISONS);
  write_places (writer, "waypoints", &sol_xml_waypoint, SOL_N_GARRISONS, SOL_N_PLACES);

  open_list (writer, "regiments", 0);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (memcmp (&scenario->regiments[i], nothing.regiments, sizeof (SolRegiment)) != 0)
      {
        open_piece (writer, &sol_xml_regiments[scenario->regiments[i].order],
                    sol_piece (SOL_PIECE_REGIMENT, i), NULL, &scenario->regiments[i],
                    nothing.regiments);
        close_element (writer, "regiment");
      }
  close_element (writer, "regiments");
}

static void
write_relic (Writer *writer, const SolScenario *scenario, guint8 slot)
{
  const SolRelic *relic = &scenario->relics[slot];
  SolRelicEntry usual = { .quantity = 1 };
  SolRelicDesign design;
  SolRelicEntry entry = {
    .designed = sol_relic_decode (relic, &design),
    .held = relic->state == SOL_RELIC_HELD,
    .lying = relic->state == SOL_RELIC_LYING,
    .spent = relic->state == SOL_RELIC_SPENT,
    .quantity = 1,
    .relic = *relic,
  };

  memcpy (entry.name, scenario->relic_names[slot], sizeof entry.name);
  if (entry.designed)
    {
      entry.form = (guint8) design.form;
      entry.spell = (guint8) design.spell;
      entry.charges = (guint8) design.charges;
      entry.quantity = (guint16) design.quantity;
      usual.relic = *relic;
    }
  open_piece (writer, &sol_xml_relic, sol_piece (SOL_PIECE_RELIC, slot), NULL, &entry, &usual);
  close_element (writer, sol_xml_relic.name);
}

static void
write_house_rules (Writer *writer, const SolScenario *scenario)
{
  open_list (writer, "house-rules", 0);
  write_element (writer, &sol_xml_march, &scenario->rules, &nothing.rules);
  write_element (writer, &sol_xml_revenge, &scenario->rules, &nothing.rules);
  write_element (writer, &sol_xml_returns, &scenario->rules, &nothing.rules);
  begin_tag (writer, sol_xml_relics.name);
  sol_xml_append_fields (writer->text, &writer->scope, sol_xml_relics.fields, &scenario->rules,
                         &nothing.rules);
  descend (writer);
  for (guint i = 0; i < SOL_N_RELICS; i++)
    if (scenario->relics[i].state != SOL_RELIC_UNUSED)
      write_relic (writer, scenario, (guint8) i);
  close_element (writer, sol_xml_relics.name);
  close_element (writer, "house-rules");
}

/* So that a scenario and its picture can move together, and no home folder's name gets out. */
static char *
relative_path (const char *target, const char *file)
{
  g_autofree char *from = g_canonicalize_filename (file, NULL);
  g_autofree char *to = g_canonicalize_filename (target, NULL);
  GString *path = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; from[i] != '\0' && from[i] == to[i]; i++)
    if (from[i] == '/')
      shared = i + 1;
  for (const char *slash = strchr (from + shared, '/'); slash != NULL;
       slash = strchr (slash + 1, '/'))
    g_string_append (path, "../");
  return g_string_free (g_string_append (path, to + shared), FALSE);
}

static void
write_workshop (Writer *writer, const SolScenario *scenario, const char *path)
{
  SolTracing tracing = scenario->tracing;

  if (tracing.path[0] != '\0')
    {
      g_autofree char *relative = relative_path (tracing.path, path);

      SOL_TEXT_SET (tracing.path, relative);
    }
  write_element (writer, &sol_xml_tracing, &tracing, &nothing.tracing);

  open_element (writer, "generator");
  for (guint i = 0; i < SOL_MAX_SETTINGS; i++)
    if (scenario->generator[i].name[0] != '\0')
      write_element (writer, &sol_xml_setting, &scenario->generator[i], nothing.generator);
  close_element (writer, "generator");

  open_element (writer, "dismissed");
  for (guint i = 0; i < SOL_MAX_DISMISSED; i++)
    if (scenario->dismissed[i][0] != '\0')
      write_element (writer, &sol_xml_warning, scenario->dismissed[i], "");
  close_element (writer, "dismissed");
}

static void
write_leftovers (Writer *writer, const SolScenario *scenario)
{
  begin_tag (writer, sol_xml_kept.name);
  sol_xml_append_fields (writer->text, &writer->scope, sol_xml_kept.fields, scenario, &nothing);
  descend (writer);
  for (guint i = 0; i < G_N_ELEMENTS (sol_xml_leftovers); i++)
    SOL_FOR_CELLS (cell, G_STRUCT_MEMBER_P (scenario, sol_xml_leftovers[i].offset))
      write_element (writer, &(SolXmlElement){ sol_xml_leftovers[i].name, sol_xml_cell_fields },
                     &cell, &cell);
  close_element (writer, sol_xml_kept.name);
}

static GBytes *
write_scenario (const SolScenario *scenario, const char *path, const SolWriteOptions *options,
                SolReport *report, GError **error)
{
  Writer writer = { g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"),
                    .scope.scenario = scenario };

  sol_xml_make_ids (scenario, &writer.scope.ids);
  begin_tag (&writer, "scenario version=\"" G_STRINGIFY (SOL_XML_VERSION) "\"");
  descend (&writer);
  write_texts (&writer, scenario);
  write_element (&writer, &sol_xml_start, scenario, &nothing);
  write_element (&writer, &sol_xml_tower, scenario, &nothing);
  write_element (&writer, &sol_xml_lake, scenario, &nothing);
  write_domains (&writer, scenario);
  write_map (&writer, scenario);
  write_armies (&writer, scenario);
  write_house_rules (&writer, scenario);
  write_workshop (&writer, scenario, path);
  write_leftovers (&writer, scenario);
  close_element (&writer, "scenario");
  sol_xml_insert_comments (scenario, writer.text);
  return g_string_free_to_bytes (writer.text);
}

const SolFormat sol_format_xml = { "xml", N_ ("Scenario"), "xml",
                                   false, sol_xml_read,    write_scenario };
