/* One attribute's value, to text and back. */
#include "io/xml/fields.h"

#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define RAW_PREFIX "raw:"

void
sol_xml_append_attribute (GString *text, const char *name, const char *value)
{
  g_autofree char *markup = g_markup_escape_text (value, -1);

  g_string_append_c (text, ' ');
  g_string_append (text, name);
  g_string_append (text, "=\"");
  /* A parser would turn line ends and tabs into spaces. */
  for (const char *next = markup; *next != '\0'; next++)
    if (*next == '\n' || *next == '\t')
      g_string_append_printf (text, "&#%d;", *next);
    else
      g_string_append_c (text, *next);
  g_string_append_c (text, '"');
}

/* The name of a value of a term or reference, or "" if it has none. It may lie in `room`. */
static const char *
name_value (const SolXmlScope *scope, const SolXmlField *field, guint value, SolPhrase *room)
{
  const char *name = NULL;

  if (field->kind == SOL_XML_FIELD_DOMAIN && value < SOL_N_DOMAINS
      && scope->scenario->domains[value].name[0] != '\0')
    {
      const SolDomain *domain = &scope->scenario->domains[value];

      if (domain->takes_the)
        *room = sol_domain_name (scope->scenario, value);
      name = domain->takes_the ? room->text : domain->name;
    }
  else if (field->kind == SOL_XML_FIELD_TERM)
    name = field->term (value);
  else if (field->kind == SOL_XML_FIELD_LORD && value < SOL_N_LORDS)
    name = scope->ids.lords[value];
  else if (field->kind == SOL_XML_FIELD_PLACE && value < SOL_N_PLACES)
    name = scope->ids.places[value];
  return name != NULL ? name : "";
}

/* The first value with that name, or -1. */
static int
find_value (const SolXmlScope *scope, const SolXmlField *field, const char *text)
{
  SolPhrase room;

  for (guint value = 0; value <= G_MAXUINT8 && text[0] != '\0'; value++)
    if (sol_xml_same_name (name_value (scope, field, value, &room), text))
      return (int) value;
  return -1;
}

static bool
read_keys (const char *text, guint *value)
{
  *value = 0;
  for (const char *next = text; *next != '\0'; next++)
    if (g_ascii_tolower (*next) >= 'a' && g_ascii_tolower (*next) <= 'h')
      *value |= 1U << (g_ascii_tolower (*next) - 'a');
    else if (*next != ' ')
      return false;
  return true;
}

static bool
read_decimal (const char *text, guint least, guint most, guint *value)
{
  guint64 wide = 0;
  const bool good = g_ascii_string_to_unsigned (text, 10, least, most, &wide, NULL);

  *value = (guint) wide;
  return good;
}

static bool
parse_value (const SolXmlScope *scope, const SolXmlField *field, const char *written, guint *value)
{
  g_autofree char *text = g_strstrip (g_strdup (written));

  if (field->raw_most != 0 && g_ascii_strncasecmp (text, RAW_PREFIX, strlen (RAW_PREFIX)) == 0)
    return read_decimal (text + strlen (RAW_PREFIX), 0, field->raw_most, value);
  switch (field->kind)
    {
    case SOL_XML_FIELD_NUMBER:
    case SOL_XML_FIELD_WIDE:
      return read_decimal (text, field->least, field->most, value);
    case SOL_XML_FIELD_MEN:
      if (!read_decimal (text, 0, G_MAXUINT8 * SOL_MEN_PER_UNIT, value)
          || *value % SOL_MEN_PER_UNIT != 0)
        return false;
      *value /= SOL_MEN_PER_UNIT;
      return true;
    case SOL_XML_FIELD_KEYS:
      return read_keys (text, value);
    default:
      *value = (guint) find_value (scope, field, text);
      return *value <= G_MAXUINT8;
    }
}

static char *
format_value (const SolXmlScope *scope, const SolXmlField *field, guint value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  SolPhrase room;
  guint again;

  if (field->kind == SOL_XML_FIELD_NUMBER || field->kind == SOL_XML_FIELD_WIDE
      || field->kind == SOL_XML_FIELD_MEN)
    g_string_printf (text, "%u",
                     field->kind == SOL_XML_FIELD_MEN ? value * SOL_MEN_PER_UNIT : value);
  else if (field->kind != SOL_XML_FIELD_KEYS)
    g_string_assign (text, name_value (scope, field, value, &room));
  for (guint bit = 0; field->kind == SOL_XML_FIELD_KEYS && bit < 8; bit++)
    if (value >> bit & 1)
      g_string_append_printf (text, "%s%c", text->len != 0 ? " " : "", 'a' + bit);

  /* Out of range, nameless, or with a name that another has first. */
  if (!parse_value (scope, field, text->str, &again) || again != value)
    g_string_printf (text, RAW_PREFIX "%u", value);
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static guint
get_value (const SolXmlField *field, const void *object)
{
  return field->kind == SOL_XML_FIELD_WIDE ? G_STRUCT_MEMBER (guint16, object, field->offset)
                                           : G_STRUCT_MEMBER (guint8, object, field->offset);
}

void
sol_xml_append_fields (GString *text, const SolXmlScope *scope, const SolXmlField *fields,
                       const void *object, const void *usual)
{
  for (const SolXmlField *field = fields; field->name != NULL; field++)
    {
      const char *string = G_STRUCT_MEMBER_P (object, field->offset);

      if (field->gated && G_STRUCT_MEMBER (bool, object, field->gate) != field->open)
        continue;
      if (field->kind == SOL_XML_FIELD_TEXT && (field->always || string[0] != '\0'))
        sol_xml_append_attribute (text, field->name, string);
      if (field->kind != SOL_XML_FIELD_TEXT
          && (field->always || get_value (field, object) != get_value (field, usual)))
        {
          g_autofree char *value = format_value (scope, field, get_value (field, object));

          sol_xml_append_attribute (text, field->name, value);
        }
    }
}

static char *
advise (const SolXmlField *field)
{
  g_autoptr (GString) terms = g_string_new (NULL);

  switch (field->kind)
    {
    case SOL_XML_FIELD_MEN:
      return g_strdup (_ ("Use a multiple of 5, from 0 to 1275."));
    case SOL_XML_FIELD_KEYS:
      return g_strdup (_ ("Use letters from a to h, as in “a c”."));
    case SOL_XML_FIELD_LORD:
      return g_strdup (_ ("Use the id of a lord."));
    case SOL_XML_FIELD_PLACE:
      return g_strdup (_ ("Use the id of a stronghold or waypoint."));
    case SOL_XML_FIELD_DOMAIN:
      return g_strdup (_ ("Use the name of a domain, with its “the” if it takes one."));
    case SOL_XML_FIELD_TEXT:
      return g_strdup_printf (_ ("Shorten it to %u bytes."), field->most - 1);
    case SOL_XML_FIELD_TERM:
      for (guint value = 0; value <= G_MAXUINT8; value++)
        if (field->term (value) != NULL)
          sol_list_append (terms, ", ", field->term (value));
      return g_strdup_printf (_ ("Use one of: %s."), terms->str);
    default:
      return g_strdup_printf (_ ("Use a whole number from %u to %u."), field->least, field->most);
    }
}

static bool
refuse_value (const xmlNode *node, const SolXmlField *field, const char *text, GError **error)
{
  g_autofree char *advice = advise (field);
  char shown[SOL_NAME_SIZE];

  if (text == NULL)
    return sol_xml_fail (node, error, _ ("<%s> needs %s. %s"), node->name, field->name, advice);
  SOL_TEXT_SET (shown, text);
  return sol_xml_fail (node, error, _ ("<%s> cannot have %s=\"%s\". %s"), node->name, field->name,
                       shown, advice);
}

/* Spaces round a name are a slip, but round a path they count. */
static bool
read_text (const char *written, const SolXmlField *field, void *object)
{
  g_autofree char *text = g_strdup (written);

  return sol_text_set (G_STRUCT_MEMBER_P (object, field->offset), field->most,
                       field->most == SOL_PATH_SIZE ? text : g_strstrip (text));
}

static bool
read_field (const xmlNode *node, const SolXmlScope *scope, const SolXmlField *field, void *object,
            GError **error)
{
  const char *text = sol_xml_attribute (node, field->name);
  guint value;

  if (text == NULL)
    return !field->required || refuse_value (node, field, NULL, error);
  if (field->kind == SOL_XML_FIELD_TEXT)
    return read_text (text, field, object) || refuse_value (node, field, text, error);
  if (!parse_value (scope, field, text, &value))
    return refuse_value (node, field, text, error);
  if (field->kind == SOL_XML_FIELD_WIDE)
    G_STRUCT_MEMBER (guint16, object, field->offset) = (guint16) value;
  else
    G_STRUCT_MEMBER (guint8, object, field->offset) = (guint8) value;
  if (field->gated)
    G_STRUCT_MEMBER (bool, object, field->gate) = field->open;
  return true;
}

/* "a b* c" as "a, b, c". */
static char *
list_names (const char *names)
{
  GString *list = g_string_new (names);

  g_string_replace (list, "*", "", 0);
  g_string_replace (list, " ", ", ", 0);
  return g_string_free (list, FALSE);
}

static bool
refuse_attribute (const xmlAttr *attribute, const char *names, GError **error)
{
  const xmlNode *node = attribute->parent;
  g_autofree char *list = list_names (names);

  if (names[0] == '\0')
    return sol_xml_fail (node, error, _ ("<%s> takes no attributes. Remove “%s”."), node->name,
                         attribute->name);
  return sol_xml_fail (node, error, _ ("<%s> has no attribute “%s”. It takes: %s."), node->name,
                       attribute->name, list);
}

static bool
check_attributes (const xmlNode *node, const SolXmlField *fields, const char *others,
                  GError **error)
{
  g_autoptr (GString) known = g_string_new (others);

  for (const SolXmlField *field = fields; field != NULL && field->name != NULL; field++)
    {
      sol_list_append (known, " ", field->name);
      for (const SolXmlField *rival = fields; field->gated && rival != field; rival++)
        if (rival->gated && rival->gate == field->gate && rival->open != field->open
            && sol_xml_attribute (node, rival->name) != NULL
            && sol_xml_attribute (node, field->name) != NULL)
          return sol_xml_fail (node, error, _ ("<%s> has both %s and %s. Keep one."), node->name,
                               rival->name, field->name);
    }

  g_auto (GStrv) names = g_strsplit (known->str, " ", -1);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->ns != NULL
        || !g_strv_contains ((const char *const *) names, (const char *) attribute->name))
      return refuse_attribute (attribute, known->str, error);
  return true;
}

bool
sol_xml_read_fields (const xmlNode *node, const SolXmlScope *scope, const SolXmlField *fields,
                     const char *others, void *object, GError **error)
{
  if (!check_attributes (node, fields, others, error))
    return false;
  for (const SolXmlField *field = fields; field != NULL && field->name != NULL; field++)
    if (!read_field (node, scope, field, object, error))
      return false;
  return true;
}

bool
sol_xml_read_number (const xmlNode *node, const char *name, guint least, guint most, guint *value,
                     GError **error)
{
  const SolXmlField field = { name, SOL_XML_FIELD_NUMBER, .least = least, .most = most };
  const char *text = sol_xml_attribute (node, name);

  if (text == NULL)
    return (*value >= least && *value <= most) || refuse_value (node, &field, NULL, error);
  return parse_value (NULL, &field, text, value) || refuse_value (node, &field, text, error);
}

/* Quoted, since the line that the parser gives a text is the one on which it ends. */
static bool
refuse_text (const xmlNode *text, GError **error)
{
  g_autofree char *content = g_strchug (sol_xml_content (text));
  char shown[SOL_NAME_SIZE];

  content[strcspn (content, "\n")] = '\0';
  SOL_TEXT_SET (shown, content);
  return sol_xml_fail (
      text, error, _ ("<%s> holds the stray text “%s”. Remove it, or put it between <!-- and -->."),
      text->parent->name, shown);
}

static bool
refuse_child (const xmlNode *child, const char *names, GError **error)
{
  const xmlChar *parent = child->parent->name;
  g_autofree char *list = list_names (names);

  if (strcmp (names, SOL_XML_TEXT) == 0)
    return sol_xml_fail (child, error,
                         _ ("<%s> holds plain text. Remove <%s>, or write < as &lt;."), parent,
                         child->name);
  if (names[0] == '\0')
    return sol_xml_fail (child, error, _ ("<%s> holds nothing. Move <%s> out of it, or remove it."),
                         parent, child->name);
  return sol_xml_fail (child, error,
                       _ ("<%s> is not known inside <%s>. Remove it, or use one of: %s."),
                       child->name, parent, list);
}

bool
sol_xml_check_children (const xmlNode *node, const char *names, GError **error)
{
  g_auto (GStrv) known = g_strsplit (names, " ", -1);

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    {
      const bool is_text = child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE;

      if (is_text && !xmlIsBlankNode (child) && strcmp (names, SOL_XML_TEXT) != 0)
        return refuse_text (child, error);
      if (child->type != XML_ELEMENT_NODE)
        continue;

      g_autofree char *repeated = g_strconcat ((const char *) child->name, "*", NULL);
      if (child->ns == NULL && g_strv_contains ((const char *const *) known, repeated))
        continue;
      if (child->ns != NULL
          || !g_strv_contains ((const char *const *) known, (const char *) child->name))
        return refuse_child (child, names, error);
      if (sol_xml_child (node, (const char *) child->name) != child)
        return sol_xml_fail (child, error, _ ("This is a second <%s>. Keep one."), child->name);
    }
  return true;
}
