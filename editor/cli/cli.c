/* What the commands of solstice-cli share. */
#include "editor/cli/cli.h"

#include "engine/edit/land/shapes.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

SolExit
sol_cli_fail (const GError *error)
{
  fprintf (stderr, "%s\n", error->message);
  return SOL_EXIT_BAD_INPUT;
}

SolExit
sol_cli_misuse (const SolCli *cli, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "solstice-cli %s: %s\n", cli->name, message);
  fprintf (stderr, _ ("Usage: solstice-cli %s %s [OPTION…]; --help lists the options\n"), cli->name,
           cli->synopsis);
  return SOL_EXIT_USAGE;
}

bool
sol_cli_parse (SolCli *cli, const GOptionEntry *entries, guint least, guint most)
{
  const GOptionEntry common[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &cli->game, N_ ("Your copy of the 1984 game"),
      N_ ("COPY") },
    { "pick", 0, 0, G_OPTION_ARG_INT, &cli->pick,
      N_ ("Which world to read from a file that holds several"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *synopsis = g_strdup_printf ("%s %s", cli->name, cli->synopsis);
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, cli->summary);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->line, &error))
    {
      sol_cli_misuse (cli, "%s", error->message);
      return false;
    }
  cli->operands = cli->line + 1 + (g_strcmp0 (cli->line[1], "--") == 0);
  cli->n_operands = g_strv_length (cli->operands);
  if (cli->pick < 0)
    sol_cli_misuse (cli, _ ("--pick counts from 1"));
  else if (cli->n_operands < least)
    sol_cli_misuse (cli, _ ("something is missing"));
  else if (cli->n_operands > most)
    sol_cli_misuse (cli, _ ("“%s” is one argument too many"), cli->operands[most]);
  else
    return true;
  return false;
}

bool
sol_cli_number (const SolCli *cli, const char *option, const char *text, guint64 least,
                guint64 most, guint64 *value)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, value, NULL))
    return true;
  sol_cli_misuse (cli, _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
                  (unsigned long long) least, (unsigned long long) most, text);
  return false;
}

bool
sol_cli_cell (const SolCli *cli, const char *text, SolCell *cell)
{
  if (sol_cell_parse (text, cell) && sol_cell_is_on_map (*cell))
    return true;
  sol_cli_misuse (cli, _ ("“%s” is not a cell; write X,Y with X from 0 to 63 and Y from 1 to 61"),
                  text);
  return false;
}

bool
sol_cli_rectangle (const SolCli *cli, const char *first, const char *last, SolCellSet *cells)
{
  SolCell from = sol_cell_from_index (0), to = sol_cell_from_index (SOL_N_CELLS - 1);

  if ((first != NULL && !sol_cli_cell (cli, first, &from))
      || (last != NULL && !sol_cli_cell (cli, last, &to)))
    return false;
  *cells = (SolCellSet){ 0 };
  sol_shape_add (cells, SOL_SHAPE_RECTANGLE, from, to);
  return true;
}

const SolFormat *
sol_cli_format (const SolCli *cli, const char *path, const char *as)
{
  const SolFormat *wanted = as != NULL ? sol_format_for_id (as) : sol_format_for_path (path);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (wanted != NULL && wanted->write != NULL)
    return wanted;
  for (const SolFormat *const *format = sol_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      sol_list_append (ids, ", ", (*format)->id);
  sol_cli_misuse (cli, _ ("“%s” names no format that Solstice writes; the formats are %s"),
                  as != NULL ? as : path, ids->str);
  return NULL;
}

static void
advise (const GError *error)
{
  if (g_error_matches (error, SOL_IO_ERROR, SOL_IO_ERROR_LOSS))
    fprintf (stderr, "%s\n", _ ("To write it all the same, add --allow-loss."));
  if (g_error_matches (error, SOL_IO_ERROR, SOL_IO_ERROR_NEEDS_GAME))
    fprintf (stderr, "%s\n", _ ("Name your copy of the game with --game COPY."));
}

/* The error, if any, comes first and the lists under it. */
static void
print_report (const char *path, const SolReport *report, const GError *error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (error != NULL)
    sol_cli_fail (error);
  for (guint i = 0; i < report->choices->len; i++)
    fprintf (stderr, "  --pick %u: %s\n", i + 1, (const char *) report->choices->pdata[i]);
  for (guint i = 0; i < report->losses->len; i++)
    fprintf (stderr, "%s: %s\n", name, (const char *) report->losses->pdata[i]);
  for (guint i = 0; error == NULL && i < report->notes->len; i++)
    fprintf (stderr, "%s: %s\n", name, (const char *) report->notes->pdata[i]);
  advise (error);
}

SolScenario *
sol_cli_load (const SolCli *cli, const char *path)
{
  const SolReadOptions options = { .game = cli->game, .save = (guint) cli->pick };
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GError) error = NULL;
  const bool read = sol_read_file (path, &options, scenario, report, &error);

  print_report (path, report, error);
  return read ? g_steal_pointer (&scenario) : NULL;
}

bool
sol_cli_save (const char *path, const SolScenario *scenario, const SolWriteOptions *options)
{
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GError) error = NULL;
  const bool written = sol_write_file (path, scenario, options, report, &error);

  print_report (path, report, error);
  return written;
}

bool
sol_cli_save_secretly (const char *path, const SolScenario *scenario,
                       const SolWriteOptions *options)
{
  g_autoptr (GError) error = NULL;

  if (sol_write_file (path, scenario, options, NULL, &error))
    return true;
  sol_cli_fail (error);
  advise (error);
  return false;
}
