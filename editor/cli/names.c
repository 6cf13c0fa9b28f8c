/* solstice-cli names: the domains, the gazetteer and Fix Naming. */
#include "editor/cli/cli.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"
#include "io/report/gazetteer.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

typedef struct
{
  gboolean gazetteer, preview, allow_loss;
  char *search, *fix, *from, *to;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->search);
  g_free (options->fix);
  g_free (options->from);
  g_free (options->to);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static void
print_domains (const SolScenario *scenario)
{
  const SolDictionaryUse use = sol_dictionary_use (scenario);
  guint counts[SOL_N_DOMAINS];

  sol_domains_count_cells (scenario, counts);
  for (guint domain = 0; domain < SOL_N_DOMAINS; domain++)
    {
      g_autofree char *lords = sol_domain_list_lords (scenario, domain);
      const bool named = scenario->domains[domain].name[0] != '\0';

      printf ("%u\t%s\t%u\t%s\n", domain, named ? sol_domain_name (scenario, domain).text : "",
              counts[domain], lords);
    }
  printf (_ ("Letters: %u of %u. Personal names: %u of %u. Domains with “the”: %u of %u.\n"),
          use.letters, SOL_DICTIONARY_LETTERS, use.personal_names, SOL_N_PERSONAL_WORDS,
          use.the_domains, SOL_MAX_THE_DOMAINS);
}

static void
print_renaming (const SolRenaming *renaming)
{
  const guint count = sol_cell_set_count (&renaming->cells);
  const SolCell cell = sol_cell_set_first (&renaming->cells);

  printf ("%u,%u %s -> %s", cell.x, cell.y, renaming->before.text, renaming->after.text);
  if (count > 1)
    printf (ngettext (" (%u cell)", " (%u cells)", count), count);
  putchar ('\n');
}

static SolExit
fix_naming (const SolCli *cli, const Options *options, SolScenario *scenario,
            const SolCellSet *within)
{
  g_autoptr (GArray) renamings = sol_naming_propose (scenario, within);
  const SolWriteOptions write = { .game = cli->game, .allow_loss = options->allow_loss };

  sol_naming_apply (scenario, renamings);
  if (options->fix != NULL && !sol_cli_save (options->fix, scenario, &write))
    return SOL_EXIT_BAD_INPUT;
  for (guint i = 0; i < renamings->len; i++)
    print_renaming (&g_array_index (renamings, SolRenaming, i));
  if (renamings->len == 0)
    fprintf (stderr, "%s\n", _ ("No name needs fixing."));
  return SOL_EXIT_OK;
}

static SolExit
run (const SolCli *cli, const Options *options)
{
  const bool fixing = options->fix != NULL || options->preview;
  const bool listing = options->gazetteer || options->search != NULL;
  SolCellSet within;

  if (listing + options->preview + (options->fix != NULL) > 1)
    return sol_cli_misuse (cli, _ ("choose one of --gazetteer, --preview and --fix"));
  if (!fixing && (options->from != NULL || options->to != NULL))
    return sol_cli_misuse (cli, _ ("--from and --to go with --preview or --fix"));
  if (options->search != NULL && !g_utf8_validate (options->search, -1, NULL))
    return sol_cli_misuse (cli, _ ("the words to search for are not UTF-8"));
  if (!sol_cli_rectangle (cli, options->from, options->to, &within))
    return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;
  if (fixing)
    return fix_naming (cli, options, scenario, &within);
  if (listing)
    {
      g_autofree char *csv = sol_gazetteer_to_csv (scenario, options->search);

      fputs (csv, stdout);
    }
  else
    print_domains (scenario);
  return SOL_EXIT_OK;
}

SolExit
sol_cli_names (SolCli *cli)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "gazetteer", 0, 0, G_OPTION_ARG_NONE, &options.gazetteer,
      N_ ("Print every place name with its cells, as CSV"), NULL },
    { "search", 0, 0, G_OPTION_ARG_FILENAME, &options.search,
      N_ ("Print the gazetteer’s names that have these words"), N_ ("WORDS") },
    { "preview", 0, 0, G_OPTION_ARG_NONE, &options.preview,
      N_ ("Print what Fix Naming would change"), NULL },
    { "fix", 0, 0, G_OPTION_ARG_FILENAME, &options.fix, N_ ("Fix the naming and write the result"),
      N_ ("OUT") },
    { "from", 0, 0, G_OPTION_ARG_STRING, &options.from, N_ ("One corner of the cells to fix"),
      "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &options.to, N_ ("The opposite corner"), "X,Y" },
    { "allow-loss", 0, 0, G_OPTION_ARG_NONE, &options.allow_loss,
      N_ ("Write OUT even if its format cannot hold everything"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return sol_cli_parse (cli, entries, 1, 1) ? run (cli, &options) : SOL_EXIT_USAGE;
}
