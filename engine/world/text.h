/* Texts of a fixed size, and lists of them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sizes of texts in bytes of UTF-8, with the final NUL. */
enum
{
  SOL_NAME_SIZE = 48,
  SOL_LINE_SIZE = 160,
  SOL_PATH_SIZE = 1024,
  SOL_PROSE_SIZE = 8192,
};

/* Sets a text field and zeroes the rest of it, so that equal scenarios are equal bytes. Control
 * characters but for line feed and tab are left out. Returns false if the text had to be cut. */
bool sol_text_set (char *field, gsize size, const char *text);
#define SOL_TEXT_SET(field, text) sol_text_set ((field), sizeof (field), (text))

/* A short text returned by value, so that naming allocates nothing: sol_place_name (s, cell).text
 * lasts until the end of the statement. */
typedef struct
{
  char text[2 * SOL_NAME_SIZE + 32];
} SolPhrase;

/* A text that is too long is cut between two characters. */
SolPhrase sol_phrase (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same with a capital first, to start a sentence. */
SolPhrase sol_phrase_capitalise (SolPhrase phrase);

/* Appends an item, after `separator` unless it is the first. */
void sol_list_append (GString *list, const char *separator, const char *item);
