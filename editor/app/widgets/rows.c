/* Brings a list's model up to date by replacing only the rows that differ. */
#include "editor/app/widgets/rows.h"

static gboolean
is_same (GtkStringList *model, guint row, const char *string)
{
  return g_str_equal (gtk_string_list_get_string (model, row), string);
}

static void
replace (GtkStringList *model, guint first, guint n_removed, const GPtrArray *strings,
         guint n_added)
{
  g_autofree const char **added = g_new0 (const char *, n_added + 1);

  for (guint i = 0; i < n_added; i++)
    added[i] = strings->pdata[first + i];
  gtk_string_list_splice (model, first, n_removed, added);
}

void
sol_rows_update (GtkStringList *model, const GPtrArray *strings)
{
  guint first = 0, old_end = g_list_model_get_n_items (G_LIST_MODEL (model)), end = strings->len;

  while (first < MIN (old_end, end) && is_same (model, first, strings->pdata[first]))
    first++;
  while (first < MIN (old_end, end) && is_same (model, old_end - 1, strings->pdata[end - 1]))
    {
      old_end--;
      end--;
    }
  if (old_end != end)
    {
      replace (model, first, old_end - first, strings, end - first);
      return;
    }
  for (guint row = first; row < end; row++)
    if (!is_same (model, row, strings->pdata[row]))
      replace (model, row, 1, strings, 1);
}
