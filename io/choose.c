/* Settles which of several worlds in one file is meant. */
#include "io/choose.h"

#include "io/fail.h"

bool
sol_choose (const GPtrArray *labels, const SolReadOptions *options, SolReport *report, guint *index,
            GError **error)
{
  const guint count = labels->len;

  if (options->save <= count && (options->save > 0 || count == 1))
    {
      *index = MAX (options->save, 1) - 1;
      return true;
    }
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (report->choices, g_strdup (labels->pdata[i]));
  return sol_fail (error, SOL_IO_ERROR_CHOOSE,
                   ngettext ("It holds %u game. Choose it by its number.",
                             "It holds %u games. Choose one by its number.", count),
                   count);
}
