/* Keeps a scenario file's comments, and instructions such as <?xml-model?>, where they were put.
 *
 * A comment is kept as a Side, the steps from the root down to its element, and its markup. A step
 * is how an element is known among its siblings, as in "lord id=gard 0" or "regiment x=36 2". */
#include "io/xml/comments.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* XML cannot hold these. */
#define STEP_END "\x1F"
#define COMMENT_END "\x1E"

typedef enum
{
  SIDE_ABOVE = 'a',
  SIDE_AFTER_OPENING = 'o', /* on the line of the start tag */
  SIDE_AFTER_CLOSING = 'c', /* on the line of the end tag */
  SIDE_LAST_INSIDE = 'l',
} Side;

/* What goes round one line of the file. */
typedef struct
{
  const char *text;
  GString *above, *after;
} Line;

static char *
label_of (const xmlNode *node)
{
  static const char *const keys[] = { "id", "number", "key", "x", "y" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *value = sol_xml_attribute (node, keys[i]);

      if (value != NULL)
        return g_strdup_printf ("%s %s=%s", node->name, keys[i], value + strspn (value, " 0"));
    }
  return g_strdup ((const char *) node->name);
}

static char *
step_to (xmlNode *node)
{
  g_autofree char *label = label_of (node);
  guint namesakes = 0;

  while ((node = xmlPreviousElementSibling (node)) != NULL)
    {
      g_autofree char *other = label_of (node);

      namesakes += g_str_equal (label, other);
    }
  return g_strdup_printf ("%s %u", label, namesakes);
}

static void
append_steps (GString *comments, xmlNode *node)
{
  if (node->type != XML_ELEMENT_NODE)
    return;

  g_autofree char *step = step_to (node);

  append_steps (comments, node->parent);
  g_string_append_printf (comments, "%s" STEP_END, step);
}

static bool
breaks_line (const xmlNode *node)
{
  return node->type == XML_TEXT_NODE && xmlStrchr (node->content, '\n') != NULL;
}

/* Outside the root the parser keeps no line ends, so there a comment has a line of its own. */
static Side
find_anchor (xmlNode *comment, xmlNode **anchor)
{
  xmlNode *before = comment->prev;

  while (before != NULL && before->type != XML_ELEMENT_NODE && !breaks_line (before))
    before = before->prev;
  if (comment->parent->type == XML_ELEMENT_NODE && (before == NULL || !breaks_line (before)))
    {
      *anchor = before != NULL ? before : comment->parent;
      return before != NULL ? SIDE_AFTER_CLOSING : SIDE_AFTER_OPENING;
    }

  xmlNode *next = xmlNextElementSibling (comment);

  *anchor = next != NULL ? next : comment->parent;
  return next != NULL ? SIDE_ABOVE : SIDE_LAST_INSIDE;
}

static void
append_markup (GString *comments, const xmlNode *node)
{
  g_autofree char *content = sol_xml_content (node);

  if (node->type == XML_PI_NODE)
    g_string_append_printf (comments, "<?%s %s?>" COMMENT_END, node->name, content);
  else
    g_string_append_printf (comments, "<!--%s-->" COMMENT_END, content);
}

static bool
collect (xmlNode *first, GString *comments, GError **error)
{
  for (xmlNode *node = first; node != NULL; node = node->next)
    {
      xmlNode *anchor;

      if (node->type == XML_ELEMENT_NODE && !collect (node->children, comments, error))
        return false;
      if (node->type != XML_COMMENT_NODE && node->type != XML_PI_NODE)
        continue;
      g_string_append_c (comments, (char) find_anchor (node, &anchor));
      append_steps (comments, anchor);
      append_markup (comments, node);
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

static xmlNode *
take_step (xmlNode *parent, const char *step)
{
  const char *count = strrchr (step, ' ');
  g_autofree char *label = g_strndup (step, (gsize) (count - step));
  guint64 namesakes = g_ascii_strtoull (count, NULL, 10);

  for (xmlNode *node = xmlFirstElementChild (parent); node != NULL;
       node = xmlNextElementSibling (node))
    {
      g_autofree char *other = label_of (node);

      if (g_str_equal (label, other) && namesakes-- == 0)
        return node;
    }
  return NULL;
}

/* Lines count from 0 here. Solstice writes no line end inside a tag. */
static glong
closing_line (const xmlNode *node)
{
  g_autofree char *content = sol_xml_content (node);
  glong line = xmlGetLineNo (node) - 1;

  for (const char *end = strchr (content, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    line++;
  return line;
}

static void
add_above (Line *line, int deeper, const char *text)
{
  g_string_append_printf (line->above, "%*s%s\n", (int) strspn (line->text, " ") + deeper, "",
                          text);
}

/* One that would land in an author's text, or in an element that closes itself, follows it. */
static void
place (Line *lines, xmlNode *node, Side side, const char *text)
{
  if (node->type != XML_ELEMENT_NODE)
    add_above (&lines[closing_line (xmlFirstElementChild (node)) + 1], 0, text);
  else if (side == SIDE_ABOVE)
    add_above (&lines[xmlGetLineNo (node) - 1], 0, text);
  else if (side == SIDE_AFTER_CLOSING || xmlFirstElementChild (node) == NULL)
    g_string_append_printf (lines[closing_line (node)].after, " %s", text);
  else if (side == SIDE_AFTER_OPENING)
    g_string_append_printf (lines[xmlGetLineNo (node) - 1].after, " %s", text);
  else
    add_above (&lines[closing_line (node)], 2, text);
}

/* One whose element is gone comes last in the element that held it. */
static void
place_comment (Line *lines, xmlDoc *doc, const char *comment)
{
  g_auto (GStrv) parts = g_strsplit (comment + 1, STEP_END, -1);
  const guint depth = MAX (g_strv_length (parts), 1) - 1;
  xmlNode *node = (xmlNode *) doc, *child;
  guint taken = 0;

  for (; taken < depth && (child = take_step (node, parts[taken])) != NULL; taken++)
    node = child;
  place (lines, node, taken == depth ? (Side) comment[0] : SIDE_LAST_INSIDE,
         parts[depth] != NULL ? parts[depth] : "");
}

void
sol_xml_insert_comments (const SolScenario *scenario, GString *file)
{
  if (scenario->comments[0] == '\0')
    return;

  g_autoptr (GBytes) bare = g_bytes_new (file->str, file->len);
  g_autoptr (xmlDoc) doc = sol_xml_parse (bare, NULL);

  g_return_if_fail (doc != NULL);

  g_auto (GStrv) comments = g_strsplit (scenario->comments, COMMENT_END, -1);
  g_auto (GStrv) texts = g_strsplit (file->str, "\n", -1);
  const guint n_lines = g_strv_length (texts);
  g_autofree Line *lines = g_new0 (Line, n_lines);

  for (guint i = 0; i < n_lines; i++)
    lines[i] = (Line){ texts[i], g_string_new (NULL), g_string_new (NULL) };
  for (guint i = 0; comments[i + 1] != NULL; i++)
    place_comment (lines, doc, comments[i]);
  g_string_truncate (file, 0);
  for (guint i = 0; i < n_lines; i++)
    {
      g_string_append_printf (file, "%s%s%s%s", lines[i].above->str, lines[i].text,
                              lines[i].after->str, i + 1 < n_lines ? "\n" : "");
      g_string_free (lines[i].above, TRUE);
      g_string_free (lines[i].after, TRUE);
    }
}
