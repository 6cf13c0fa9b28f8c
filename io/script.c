/* Reading and writing play scripts. */
#include "io/script.h"

#include "io/fail.h"
#include "io/file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum
{
  MAX_WORDS = 8,
  MAX_QUOTED = 40, /* characters of a wrong line in a message */
};

typedef struct
{
  const char *words[MAX_WORDS];
  guint n;
} Words;

SolScript *
sol_script_new (void)
{
  SolScript *script = g_new0 (SolScript, 1);

  script->actions = g_array_new (FALSE, FALSE, sizeof (SolAction));
  script->lucks = g_array_new (FALSE, FALSE, sizeof (SolLuck));
  return script;
}

void
sol_script_free (SolScript *script)
{
  g_array_unref (script->actions);
  g_array_unref (script->lucks);
  g_free (script);
}

static Words
split (char *text)
{
  Words words = { 0 };
  char *rest = NULL;

  for (char *word = strtok_r (text, " \t\r\n,", &rest); word != NULL && words.n < MAX_WORDS;
       word = strtok_r (NULL, " \t\r\n,", &rest))
    words.words[words.n++] = word;
  return words;
}

static bool
read_seed (const Words *words, guint64 *seed)
{
  return words->n == 2
         && g_ascii_string_to_unsigned (words->words[1], 10, 0, G_MAXUINT64, seed, NULL);
}

static bool
read_byte (const char *word, guint limit, guint8 *byte)
{
  guint64 value = 0;
  const bool good = g_ascii_string_to_unsigned (word, 10, 0, limit - 1, &value, NULL);

  *byte = (guint8) value;
  return good;
}

static bool
read_direction (const char *word, guint8 *direction)
{
  *direction = (guint8) sol_term_find (sol_directions, SOL_N_DIRECTIONS, word);
  return *direction < SOL_N_DIRECTIONS || read_byte (word, SOL_N_DIRECTIONS, direction);
}

static bool
takes_argument (SolActionKind kind)
{
  return kind == SOL_ACTION_LORD || kind == SOL_ACTION_FACE || kind == SOL_ACTION_USE;
}

/* These return NULL, or what the line should have been. */

static const char *
read_action (const Words *words, SolAction *action)
{
  action->kind = (guint8) sol_term_find (sol_actions, SOL_N_ACTION_KINDS, words->words[0]);

  switch (action->kind)
    {
    case SOL_N_ACTION_KINDS:
      return _ (
          "use lord, face, move, seek, hide, fight, recruit, take-men, post-men, attack, use or night");
    case SOL_ACTION_LORD:
      return words->n == 2 && read_byte (words->words[1], SOL_N_LORDS, &action->argument)
                 ? NULL
                 : _ ("give one lord, from 0 to 31");
    case SOL_ACTION_FACE:
      return words->n == 2 && read_direction (words->words[1], &action->argument)
                 ? NULL
                 : _ ("give one direction, from 0 (north) to 7 (northwest)");
    case SOL_ACTION_USE:
      return words->n == 2 && read_byte (words->words[1], SOL_N_RELICS, &action->argument)
                 ? NULL
                 : _ ("give one relic, from 0 to 254");
    default:
      return words->n == 1 ? NULL : _ ("put one action on each line");
    }
}

static const char *
read_start (SolScript *script, const Words *words)
{
  SolStart start = { .set = true };

  if (script->actions->len != 0 || script->start.set)
    return _ ("a script has one start, before its first action");
  start.recruited = words->n == 6 && strcmp (words->words[5], "recruited") == 0;
  if (words->n != 6 || !read_byte (words->words[1], SOL_N_LORDS, &start.lord)
      || !read_byte (words->words[2], SOL_WIDTH, &start.at.x)
      || !read_byte (words->words[3], SOL_HEIGHT + 1, &start.at.y) || start.at.y == 0
      || !read_direction (words->words[4], &start.facing)
      || (!start.recruited && strcmp (words->words[5], "unrecruited") != 0))
    return _ ("write it as in “start 5 12,41 2 recruited”");
  script->start = start;
  return NULL;
}

static const char *
read_words (SolScript *script, const Words *words)
{
  SolAction action = { 0 };
  SolLuck luck = { .before = script->actions->len };

  if (strcmp (words->words[0], "start") == 0)
    return read_start (script, words);
  if (strcmp (words->words[0], "luck") == 0)
    {
      if (!read_seed (words, &luck.seed))
        return _ ("give one seed, a whole number");
      g_array_append_val (script->lucks, luck);
      return NULL;
    }

  const char *advice = read_action (words, &action);
  if (advice == NULL)
    g_array_append_val (script->actions, action);
  return advice;
}

bool
sol_script_parse_line (SolScript *script, const char *line, const char *path, guint number,
                       GError **error)
{
  g_autofree char *lower = g_ascii_strdown (line, -1);
  char *comment = strchr (lower, '#');

  if (comment != NULL)
    *comment++ = '\0';

  Words words = split (lower);
  if (words.n == 0 && comment != NULL && !script->has_seed && script->actions->len == 0)
    {
      words = split (comment);
      script->has_seed =
          words.n != 0 && strcmp (words.words[0], "seed") == 0 && read_seed (&words, &script->seed);
      return true;
    }

  const char *advice = words.n != 0 ? read_words (script, &words) : NULL;
  if (advice != NULL)
    {
      g_autofree char *name = g_filename_display_name (path);
      g_autofree char *quoted =
          g_utf8_make_valid (line, (gssize) MIN (strcspn (line, "#\r\n"), MAX_QUOTED));

      sol_fail_damaged (error, _ ("%s:%u: “%s” is not an action; %s"), name, number,
                        g_strstrip (quoted), advice);
    }
  return advice == NULL;
}

SolScript *
sol_script_parse (const char *text, gsize length, const char *path, GError **error)
{
  g_autoptr (SolScript) script = sol_script_new ();
  g_autofree char *copy = g_strndup (text, length);
  guint number = 1;

  if (memchr (text, '\0', length) != NULL)
    {
      g_autofree char *name = g_filename_display_name (path);

      sol_fail_damaged (error, _ ("%s: is not UTF-8 text; save the script as UTF-8"), name);
      return NULL;
    }
  for (char *line = copy + (g_str_has_prefix (copy, "\uFEFF") ? 3 : 0); *line != '\0'; number++)
    {
      char *end = line + strcspn (line, "\r\n");
      char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');

      *end = '\0';
      if (!sol_script_parse_line (script, line, path, number, error))
        return NULL;
      line = next;
    }
  return g_steal_pointer (&script);
}

SolScript *
sol_script_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sol_file_load (path, error);

  return bytes != NULL ? sol_script_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                           path, error)
                       : NULL;
}

void
sol_action_append (GString *text, SolAction action)
{
  g_string_append (text, sol_actions[action.kind].id);
  if (takes_argument (action.kind))
    g_string_append_printf (text, " %u", action.argument);
}

void
sol_luck_append (GString *text, SolLuck luck)
{
  g_string_append_printf (text, "luck %" G_GUINT64_FORMAT "\n", luck.seed);
}

void
sol_script_append_head (GString *text, const SolScript *script)
{
  const SolStart *start = &script->start;

  if (script->has_seed)
    g_string_append_printf (text, "# seed %" G_GUINT64_FORMAT "\n", script->seed);
  if (start->set)
    g_string_append_printf (text, "start %u %u,%u %u %s\n", start->lord, start->at.x, start->at.y,
                            start->facing, start->recruited ? "recruited" : "unrecruited");
}

char *
sol_script_to_text (const SolScript *script)
{
  GString *text = g_string_new (NULL);
  guint luck = 0;

  sol_script_append_head (text, script);
  for (guint i = 0; i <= script->actions->len; i++)
    {
      for (; luck < script->lucks->len && g_array_index (script->lucks, SolLuck, luck).before <= i;
           luck++)
        sol_luck_append (text, g_array_index (script->lucks, SolLuck, luck));
      if (i < script->actions->len)
        {
          sol_action_append (text, g_array_index (script->actions, SolAction, i));
          g_string_append_c (text, '\n');
        }
    }
  return g_string_free (text, FALSE);
}

char *
sol_record_to_text (const SolRecord *record)
{
  g_autoptr (SolScript) script = sol_script_new ();

  script->has_seed = true;
  script->seed = record->seed;
  script->start = record->start;
  g_array_append_vals (script->actions, record->actions, record->n_actions);
  g_array_append_vals (script->lucks, record->lucks, record->n_lucks);
  return sol_script_to_text (script);
}
