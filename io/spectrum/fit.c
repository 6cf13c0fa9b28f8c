/* Whether a scenario's names can go into the game's dictionary. */
#include "io/spectrum/fit.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"
#include "engine/world/names.h"
#include "io/fail.h"

enum
{
  /* Up to here a name that is too long only overprints its neighbours. */
  LONGEST_HARMLESS = 15,
};

typedef struct
{
  GPtrArray *refusals;
  SolReport *report;
} Verdict;

guint64
sol_fit_named_domains (const SolScenario *scenario)
{
  return sol_domains_in_use (scenario)
         | G_GUINT64_CONSTANT (1) << sol_scenario_get (scenario, SOL_LAYER_DOMAIN, scenario->lake);
}

static bool
has_inner_capital (const char *name)
{
  for (gsize i = 1; i < strlen (name); i++)
    if (g_ascii_isupper (name[i]))
      return true;
  return false;
}

static void
judge (Verdict *verdict, SolSpelling spelling, const char *name)
{
  g_autofree char *why = sol_spelling_explain (&spelling, name);

  if (spelling.fault == SOL_SPELLING_TOO_LONG && strlen (name) <= LONGEST_HARMLESS)
    sol_report_loss (verdict->report, "%s", why);
  else if (why != NULL)
    g_ptr_array_add (verdict->refusals, g_steal_pointer (&why));
  else if (has_inner_capital (name))
    sol_report_note (verdict->report,
                     _ ("The game prints only the first letter of “%s” as a capital."), name);
}

static void
judge_domains (Verdict *verdict, const SolScenario *scenario)
{
  const guint64 named = sol_fit_named_domains (scenario);

  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    {
      const char *name = scenario->domains[i].name;

      if (name[0] != '\0')
        judge (verdict, sol_spell_domain (scenario, i, name), name);
      else if (named >> i & 1)
        g_ptr_array_add (
            verdict->refusals,
            g_strdup_printf (
                _ ("Domain %u is in use but has no name, so the game would print garbage. Name it."),
                i));
    }
}

static void
judge_lords (Verdict *verdict, const SolScenario *scenario)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLord *lord = &scenario->lords[i];

      if (lord->unused)
        continue;
      if (lord->name[0] != '\0')
        judge (verdict, sol_spell_lord (lord->name, lord->record.title), lord->name);
      else if (lord->record.word >= SOL_N_DOMAINS)
        g_ptr_array_add (
            verdict->refusals,
            g_strdup_printf (
                _ ("The lord at %u,%u has no name. Give him one, or name him after a domain."),
                lord->record.at.x, lord->record.at.y));
    }
}

static void
judge_counts (Verdict *verdict, const SolScenario *scenario)
{
  const SolDictionaryUse use = sol_dictionary_use (scenario);
  guint the_domains = 0;

  if (use.letters > SOL_DICTIONARY_LETTERS)
    g_ptr_array_add (
        verdict->refusals,
        g_strdup_printf (
            ngettext (
                "The dictionary is full. Save %u letter: shorten a name, or clear that of an unused domain.",
                "The dictionary is full. Save %u letters: shorten names, or clear those of unused domains.",
                use.letters - SOL_DICTIONARY_LETTERS),
            use.letters - SOL_DICTIONARY_LETTERS));
  if (use.personal_names > SOL_N_PERSONAL_WORDS)
    g_ptr_array_add (
        verdict->refusals,
        g_strdup_printf (
            _ ("The lords have %u names of their own, and the game has room for %d. Name the others after domains."),
            use.personal_names, SOL_N_PERSONAL_WORDS));
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    if (scenario->domains[i].takes_the && ++the_domains > SOL_MAX_THE_DOMAINS)
      sol_report_loss (verdict->report,
                       _ ("Only three domains can take “the”, so “%s” would lose it."),
                       sol_domain_name (scenario, i).text);
}

bool
sol_fit_names (const SolScenario *scenario, SolReport *report, GError **error)
{
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_null_terminated (0, g_free, true);
  Verdict verdict = { refusals, report };

  judge_domains (&verdict, scenario);
  judge_lords (&verdict, scenario);
  judge (&verdict, sol_spell_villain (scenario->villain), scenario->villain);
  judge_counts (&verdict, scenario);
  if (refusals->len == 0)
    return true;

  g_autofree char *reasons = g_strjoinv ("\n", (char **) refusals->pdata);

  return sol_fail (error, SOL_IO_ERROR_REFUSED, "%s\n%s", _ ("The game cannot hold these names."),
                   reasons);
}
