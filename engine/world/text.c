/* Texts of a fixed size, and lists of them. */
#include "engine/world/text.h"

#include <string.h>

bool
sol_text_set (char *field, gsize size, const char *text)
{
  /* A copy, since the text may be the field itself. */
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gsize length = 0;

  memset (field, 0, size);
  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar letter = g_utf8_get_char (next);
      const gsize width = (gsize) g_unichar_to_utf8 (letter, NULL);

      if ((g_unichar_iscntrl (letter) && letter != '\n' && letter != '\t')
          || (letter | 1) == 0xFFFF)
        continue;
      if (length + width >= size)
        return false;
      length += (gsize) g_unichar_to_utf8 (letter, field + length);
    }
  return true;
}

SolPhrase
sol_phrase (const char *format, ...)
{
  SolPhrase phrase;
  va_list arguments;
  const char *end;

  va_start (arguments, format);
  const int length = g_vsnprintf (phrase.text, sizeof phrase.text, format, arguments);
  va_end (arguments);
  if (length >= (int) sizeof phrase.text && !g_utf8_validate (phrase.text, -1, &end))
    phrase.text[end - phrase.text] = '\0';
  return phrase;
}

SolPhrase
sol_phrase_capitalise (SolPhrase phrase)
{
  char capital[8] = "";

  if ((guchar) phrase.text[0] < 0x80)
    {
      phrase.text[0] = g_ascii_toupper (phrase.text[0]);
      return phrase;
    }
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (phrase.text)), capital);
  return sol_phrase ("%s%s", capital, g_utf8_next_char (phrase.text));
}

void
sol_list_append (GString *list, const char *separator, const char *item)
{
  if (list->len != 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}
