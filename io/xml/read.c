/* Reading a scenario file. Whatever is not understood is refused, never dropped. */
#include "io/xml/comments.h"
#include "io/xml/reader.h"
#include "io/xml/xml.h"

#include <glib/gi18n-lib.h>

bool
sol_xml_read_leaf (SolXmlReader *reader, const xmlNode *node, const SolXmlField *fields,
                   const char *others, void *object)
{
  return node == NULL
         || (sol_xml_read_fields (node, &reader->scope, fields, others, object, reader->error)
             && sol_xml_check_children (node, "", reader->error));
}

bool
sol_xml_check_list (SolXmlReader *reader, const xmlNode *node, const char *children)
{
  return node == NULL
         || (sol_xml_read_fields (node, NULL, NULL, "", NULL, reader->error)
             && sol_xml_check_children (node, children, reader->error));
}

static bool
read_child (SolXmlReader *reader, const xmlNode *parent, const SolXmlElement *element, void *object)
{
  return sol_xml_read_leaf (reader, sol_xml_child (parent, element->name), element->fields, "",
                            object);
}

static bool
check_root (SolXmlReader *reader, const xmlNode *root)
{
  static const char *const needed[] = { "tower", "lake", "map" };
  guint version = 0;

  if (root->ns != NULL && xmlStrEqual (root->name, BAD_CAST "scenario"))
    return sol_xml_fail (root, reader->error, _ ("A scenario has no namespace. Remove xmlns."));
  if (!sol_xml_is (root, "scenario"))
    return sol_xml_fail (root, reader->error,
                         _ ("This is XML, but not a scenario: it begins with <%s>."), root->name);
  if (!sol_xml_read_number (root, "version", 1, G_MAXINT, &version, reader->error))
    return false;
  if (version > SOL_XML_VERSION)
    return sol_xml_fail (
        root, reader->error,
        _ ("This scenario has version %u, from a newer Solstice; this one reads up to %d. Upgrade Solstice."),
        version, SOL_XML_VERSION);
  if (!sol_xml_read_fields (root, NULL, NULL, "version", NULL, reader->error)
      || !sol_xml_check_children (
          root,
          "title author villain briefing notes start tower lake names map lords strongholds waypoints regiments house-rules tracing generator dismissed kept",
          reader->error))
    return false;
  for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
    if (sol_xml_child (root, needed[i]) == NULL)
      return sol_xml_fail (root, reader->error, _ ("<%s> is missing. Add it."), needed[i]);
  return true;
}

static bool
read_texts (SolXmlReader *reader, const xmlNode *root)
{
  for (const SolXmlMember *text = sol_xml_texts;
       text < sol_xml_texts + G_N_ELEMENTS (sol_xml_texts); text++)
    {
      const xmlNode *node = sol_xml_child (root, text->name);
      g_autofree char *content = node != NULL ? sol_xml_content (node) : g_strdup ("");

      if (!sol_xml_check_list (reader, node, SOL_XML_TEXT))
        return false;
      if (text->size
          < SOL_PROSE_SIZE) /* one line, which a formatter may have wrapped and indented */
        g_strstrip (content);
      if (!sol_text_set (G_STRUCT_MEMBER_P (reader->scenario, text->offset), text->size, content))
        return sol_xml_fail (node, reader->error, _ ("<%s> is too long. Shorten it to %zu bytes."),
                             text->name, text->size - 1);
    }
  return true;
}

static bool
read_names (SolXmlReader *reader, const xmlNode *names)
{
  guint64 seen = 0;

  if (!sol_xml_check_list (reader, names, "domain*"))
    return false;
  SOL_XML_FOREACH (node, names)
    {
      guint number = G_MAXUINT;

      if (!sol_xml_read_number (node, "number", 0, SOL_N_DOMAINS - 1, &number, reader->error)
          || !sol_xml_read_leaf (reader, node, sol_xml_domain.fields, "number",
                                 &reader->scenario->domains[number]))
        return false;
      if (seen >> number & 1)
        return sol_xml_fail (node, reader->error, _ ("This is a second domain %u. Keep one."),
                             number);
      seen |= G_GUINT64_CONSTANT (1) << number;
    }
  return true;
}

static bool
read_house_rules (SolXmlReader *reader, const xmlNode *node)
{
  SolHouseRules *rules = &reader->scenario->rules;
  const xmlNode *relics = sol_xml_child (node, "relics");

  return sol_xml_check_list (reader, node, "march revenge returns relics")
         && read_child (reader, node, &sol_xml_march, rules)
         && read_child (reader, node, &sol_xml_revenge, rules)
         && read_child (reader, node, &sol_xml_returns, rules)
         && (relics == NULL
             || (sol_xml_read_fields (relics, NULL, sol_xml_relics.fields, "", rules, reader->error)
                 && sol_xml_check_children (relics, "relic*", reader->error)));
}

/* Fills an array from a list of like elements. */
static bool
read_array (SolXmlReader *reader, const xmlNode *list, const SolXmlElement *element, void *array,
            gsize item_size, guint capacity)
{
  g_autofree char *children = g_strconcat (element->name, "*", NULL);
  guint count = 0;

  if (!sol_xml_check_list (reader, list, children))
    return false;
  SOL_XML_FOREACH (node, list)
    {
      if (count == capacity)
        return sol_xml_fail (node, reader->error,
                             _ ("There is room for %u of <%s>. Remove this one."), capacity,
                             node->name);
      if (!sol_xml_read_leaf (reader, node, element->fields, "",
                              (char *) array + item_size * count++))
        return false;
    }
  return true;
}

static bool
read_workshop (SolXmlReader *reader, const xmlNode *root, const char *path)
{
  SolScenario *scenario = reader->scenario;

  if (!read_child (reader, root, &sol_xml_tracing, &scenario->tracing)
      || !read_array (reader, sol_xml_child (root, "generator"), &sol_xml_setting,
                      scenario->generator, sizeof (SolSetting), SOL_MAX_SETTINGS)
      || !read_array (reader, sol_xml_child (root, "dismissed"), &sol_xml_warning,
                      scenario->dismissed, SOL_NAME_SIZE, SOL_MAX_DISMISSED))
    return false;
  if (scenario->tracing.path[0] != '\0')
    {
      g_autofree char *file = g_canonicalize_filename (path, NULL);
      g_autofree char *folder = g_path_get_dirname (file);
      g_autofree char *picture = g_canonicalize_filename (scenario->tracing.path, folder);

      SOL_TEXT_SET (scenario->tracing.path, picture);
    }
  return true;
}

static bool
read_leftovers (SolXmlReader *reader, const xmlNode *kept)
{
  if (kept != NULL
      && (!sol_xml_read_fields (kept, NULL, sol_xml_kept.fields, "", reader->scenario,
                                reader->error)
          || !sol_xml_check_children (kept, "stale-marker* missing-marker* night-mark*",
                                      reader->error)))
    return false;
  SOL_XML_FOREACH (node, kept)
    {
      SolCell cell = SOL_NOWHERE;

      if (!sol_xml_read_leaf (reader, node, sol_xml_cell_fields, "", &cell))
        return false;
      for (guint i = 0; i < G_N_ELEMENTS (sol_xml_leftovers); i++)
        if (sol_xml_is (node, sol_xml_leftovers[i].name))
          sol_cell_set_add (G_STRUCT_MEMBER_P (reader->scenario, sol_xml_leftovers[i].offset),
                            cell);
    }
  return true;
}

static bool
read_scenario (SolXmlReader *reader, const xmlNode *root, const char *path)
{
  SolScenario *scenario = reader->scenario;

  sol_scenario_clear (scenario);
  return check_root (reader, root) && read_texts (reader, root)
         && read_child (reader, root, &sol_xml_tower, scenario)
         && read_child (reader, root, &sol_xml_lake, scenario)
         && read_names (reader, sol_xml_child (root, "names"))
         && sol_xml_read_map (reader, sol_xml_child (root, "map"))
         && read_house_rules (reader, sol_xml_child (root, "house-rules"))
         && sol_xml_read_pieces (reader, root)
         && read_child (reader, root, &sol_xml_start, scenario)
         && read_workshop (reader, root, path)
         && read_leftovers (reader, sol_xml_child (root, "kept"))
         && sol_xml_read_comments (root->doc, scenario, reader->error);
}

bool
sol_xml_read (GBytes *bytes, const char *path, const SolReadOptions *options, SolScenario *scenario,
              SolReport *report, GError **error)
{
  g_autoptr (xmlDoc) doc = sol_xml_parse (bytes, error);
  g_autofree char *name = g_filename_display_name (path);
  SolXmlReader reader = { scenario, { .scenario = scenario }, error };

  if (doc != NULL && read_scenario (&reader, xmlDocGetRootElement (doc), path))
    return true;
  g_prefix_error (error, "%s:", name);
  return false;
}
