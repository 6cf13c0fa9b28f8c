/* Reads a scenario out of a gzip or a zip. */
#include "io/packed/packed.h"

#include "io/choose.h"
#include "io/fail.h"

static gboolean
same_world (gconstpointer a, gconstpointer b)
{
  return sol_scenario_equal (a, b);
}

/* The members of the best rank that hold different worlds. One that needs a choice of its own
 * counts too: reading it in earnest will say so. */
static GPtrArray *
find_worlds (const GPtrArray *members, const SolReadOptions *options, GError **failures)
{
  const SolReadOptions unpicked = { .game = options->game, .open = options->open };
  g_autoptr (GPtrArray) worlds = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < members->len; i++)
    {
      SolMember *member = members->pdata[i];
      g_autoptr (SolScenario) world = g_new0 (SolScenario, 1);
      g_autoptr (GError) failure = NULL;

      if (found->len > 0 && member->rank > ((SolMember *) found->pdata[0])->rank)
        break;
      if (!sol_read_bytes (member->bytes, member->path, &unpicked, world, NULL, &failure)
          && !g_error_matches (failure, SOL_IO_ERROR, SOL_IO_ERROR_CHOOSE))
        sol_member_failed (failures, g_steal_pointer (&failure));
      else if (failure != NULL
               || !g_ptr_array_find_with_equal_func (worlds, world, same_world, NULL))
        {
          g_ptr_array_add (worlds, g_steal_pointer (&world));
          g_ptr_array_add (found, member);
        }
    }
  return found;
}

static const SolMember *
choose_member (const GPtrArray *members, const char *path, SolReadOptions *options,
               SolReport *report, GError **error)
{
  g_autoptr (GError) failures = NULL;
  g_autoptr (GPtrArray) found = find_worlds (members, options, &failures);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  guint index = 0;

  if (found->len == 0)
    {
      g_propagate_error (error, g_steal_pointer (&failures));
      return NULL;
    }
  for (guint i = 0; i < found->len; i++)
    g_ptr_array_add (labels, g_filename_display_basename (((SolMember *) found->pdata[i])->path));
  if (found->len > 1)
    {
      if (!sol_name_the_file (sol_choose (labels, options, report, &index, error), path, error))
        return NULL;
      options->save = 0;
    }
  sol_report_note (report, _ ("Of the files in the archive, “%s” was read."),
                   (const char *) labels->pdata[index]);
  return found->pdata[index];
}

static bool
read_packed (GBytes *bytes, const char *path, const SolReadOptions *options, SolScenario *scenario,
             SolReport *report, GError **error)
{
  g_autoptr (GPtrArray) members = sol_unpack (bytes, path, error);
  SolReadOptions inner = *options;

  if (members == NULL)
    return false;

  const SolMember *member =
      members->len == 1 ? members->pdata[0] : choose_member (members, path, &inner, report, error);

  return member != NULL
         && sol_read_bytes (member->bytes, member->path, &inner, scenario, report, error);
}

const SolFormat sol_format_packed = { "zip", N_ ("Zip or gzip archive"), "zip", false, read_packed,
                                      NULL };
