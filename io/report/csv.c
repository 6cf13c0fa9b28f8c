/* CSV for spreadsheets. */
#include "io/report/csv.h"

#include <string.h>

void
sol_csv_append_text (GString *csv, const char *text)
{
  g_string_append_c (csv, '"');
  if (text[0] != '\0' && strchr ("=+-@\t\r", text[0]) != NULL)
    g_string_append_c (csv, '\'');
  for (const char *next = text; *next != '\0'; next++)
    {
      if (*next == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *next);
    }
  g_string_append_c (csv, '"');
}
