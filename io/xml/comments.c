/* A comment is kept as its anchor, then its text. The anchor is how each element begins, from the
 * root down to the one after the comment: <scenario, <map, <terrain, <row y="12". */
#include "io/xml/comments.h"

#include "io/xml/fields.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* XML cannot hold these. */
#define FIELD_END "\x1F"
#define COMMENT_END "\x1E"

static void
append_opening (GString *anchor, const xmlNode *node)
{
  static const char *const keys[] = { "id", "number", "key", "x", "y" };

  g_string_append_printf (anchor, "<%s", node->name);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (node->properties != NULL && xmlStrEqual (node->properties->name, BAD_CAST keys[i])
        && node->properties->ns == NULL)
      sol_xml_append_attribute (anchor, keys[i], sol_xml_attribute (node, keys[i]));
  g_string_append (anchor, FIELD_END);
}

static void
append_path (GString *anchor, const xmlNode *node)
{
  if (node->parent->type == XML_ELEMENT_NODE)
    append_path (anchor, node->parent);
  append_opening (anchor, node);
}

static bool
collect (const xmlNode *first, GString *comments, GError **error)
{
  for (const xmlNode *node = first; node != NULL; node = node->next)
    {
      if (node->type == XML_ELEMENT_NODE && !collect (node->children, comments, error))
        return false;
      if (node->type != XML_COMMENT_NODE)
        continue;

      const xmlNode *next = xmlNextElementSibling ((xmlNode *) node);
      if (next != NULL)
        append_path (comments, next);
      g_string_append_printf (comments, "%s" COMMENT_END, node->content);
      if (comments->len >= SOL_PROSE_SIZE)
        return sol_xml_fail (
            node, error,
            _ ("The comments up to here are more than the 8 KiB that Solstice keeps. Shorten them."));
    }
  return true;
}

bool
sol_xml_read_comments (const xmlDoc *doc, SolScenario *scenario, GError **error)
{
  g_autoptr (GString) comments = g_string_new (NULL);

  if (!collect (doc->children, comments, error))
    return false;
  g_strlcpy (scenario->comments, comments->str, sizeof scenario->comments);
  return true;
}

/* The next tag that begins so. Each of ours starts a line, and an author's "<" is escaped. */
static const char *
find_tag (const char *from, const char *opening)
{
  const char *found = strstr (from, opening);

  while (found != NULL && strchr (" />", found[strlen (opening)]) == NULL)
    found = strstr (found + 1, opening);
  return found;
}

void
sol_xml_insert_comments (const SolScenario *scenario, GString *file)
{
  g_auto (GStrv) comments = g_strsplit (scenario->comments, COMMENT_END, -1);
  g_autofree char *bare = g_strdup (file->str);
  gsize done = 0; /* of the bare file; the comments come in order */

  g_string_truncate (file, 0);
  for (guint i = 0; comments[i] != NULL && comments[i + 1] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (comments[i], FIELD_END, -1);
      const guint depth = MAX (g_strv_length (parts), 1) - 1;
      const char *tag = bare;

      for (guint part = 0; part < depth && tag != NULL; part++)
        tag = find_tag (tag + 1, parts[part]);

      /* One whose element is gone, or came last in its parent, stays beside the one before. */
      const gsize at = tag != NULL && depth != 0 ? MAX ((gsize) (tag - bare), done)
                       : done != 0               ? done
                                                 : (gsize) (strstr (bare, "<scenario") - bare);
      gsize indent = 0;
      while (bare[at - indent - 1] == ' ')
        indent++;
      g_string_append_len (file, bare + done, (gssize) (at - done));
      g_string_append_printf (file, "<!--%s-->\n%*s", parts[0] != NULL ? parts[depth] : "",
                              (int) indent, "");
      done = at;
    }
  g_string_append (file, bare + done);
}
