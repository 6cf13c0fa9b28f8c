/* solstice-cli relic: describes a raw enchantment record. */
#include "engine/world/relic.h"
#include "editor/cli/cli.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static void
explain (const SolRelic *relic)
{
  g_autofree char *effect = sol_relic_explain (relic);

  printf (_ ("Spell %d. %s\n"), sol_relic_spell_number (relic), effect);
}

SolExit
sol_cli_relic (SolCli *cli)
{
  SolRelic relic = { 0 };
  const struct
  {
    guint16 *field;
    guint most;
  } fields[] = {
    { &relic.record.word, G_MAXUINT16 },
    { &relic.record.link, SOL_RELIC_MAX_LINK },
    { &relic.spell.word, G_MAXUINT16 },
    { &relic.spell.link, SOL_RELIC_MAX_LINK },
    { &relic.spell.charges, SOL_RELIC_MAX_CHARGES },
  };

  if (!sol_cli_parse (cli, NULL, 2, G_N_ELEMENTS (fields)))
    return SOL_EXIT_USAGE;
  if (cli->n_operands != 2 && cli->n_operands != G_N_ELEMENTS (fields))
    return sol_cli_misuse (cli, _ ("a spell object needs its word, its link and its charges"));
  for (guint i = 0; i < cli->n_operands; i++)
    if (!sol_relic_parse_field (cli->operands[i], fields[i].most, fields[i].field))
      return sol_cli_misuse (cli,
                             _ ("“%s” is not a number from 0 to %u; write hexadecimal as 0x12E"),
                             cli->operands[i], fields[i].most);

  g_autofree char *description = sol_relic_describe (&relic);
  puts (description);
  if (sol_relic_spell_number (&relic) >= 0)
    explain (&relic);
  return SOL_EXIT_OK;
}
