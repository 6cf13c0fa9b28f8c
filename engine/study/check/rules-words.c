/* Names of domains, lords and the villain that are missing, doubled or beyond a Spectrum. */
#include "engine/study/check/checker.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"

enum
{
  LAST_WORD = 250, /* of the game's dictionary */
};

static void
about_domain (const SolChecker *checker, SolProblem *problem, guint domain)
{
  problem->domain = domain;
  sol_scenario_find (checker->scenario, SOL_LAYER_DOMAIN, (guint8) domain, &problem->cells);
}

static void
borrow_name (SolScenario *scenario, const SolProblem *problem)
{
  sol_domain_borrow_name (scenario, problem->domain);
}

/* Of two with one name, the later is the one reported. */
static guint
find_twin (const SolScenario *scenario, guint domain, guint64 in_use)
{
  return sol_domain_find_twin (scenario, domain, in_use & ((G_GUINT64_CONSTANT (1) << domain) - 1));
}

static void
merge_twins (SolScenario *scenario, const SolProblem *problem)
{
  sol_domain_merge (scenario, problem->domain,
                    find_twin (scenario, problem->domain, sol_domains_in_use (scenario)));
}

static void
check_domain_in_use (SolChecker *checker, guint domain, guint64 in_use)
{
  const SolScenario *scenario = checker->scenario;
  const guint twin = find_twin (scenario, domain, in_use);
  SolProblem *problem;

  if (scenario->domains[domain].name[0] == '\0')
    {
      problem = sol_checker_report (
          checker, SOL_CODE_DOMAIN_UNNAMED, SOL_NO_PIECE,
          _ ("Domain %u is in use but has no name. A Spectrum prints a run of garbage for it."),
          domain);
      about_domain (checker, problem, domain);
      sol_problem_offer (problem, borrow_name, _ ("Borrow a Name"));
    }
  else if (twin != 0)
    {
      problem = sol_checker_report (
          checker, SOL_CODE_DUPLICATE_DOMAIN, SOL_NO_PIECE,
          _ ("Domains %u and %u are both called “%s”, so a player cannot tell them apart."), twin,
          domain, sol_domain_name (scenario, domain).text);
      about_domain (checker, problem, domain);
      sol_problem_offer (problem, merge_twins, _ ("Merge Them"));
    }
}

static void
respell (SolScenario *scenario, const SolProblem *problem)
{
  SolLord *lord = &scenario->lords[problem->piece.index];
  SolDomain *domain = &scenario->domains[problem->domain];

  if (problem->piece.kind == SOL_PIECE_LORD)
    SOL_TEXT_SET (lord->name, sol_spell_lord (lord->name, lord->record.title).suggestion);
  else if (problem->domain != 0)
    SOL_TEXT_SET (domain->name,
                  sol_spell_domain (scenario, problem->domain, domain->name).suggestion);
  else
    SOL_TEXT_SET (scenario->villain, sol_spell_villain (scenario->villain).suggestion);
}

static void
check_spelling (SolChecker *checker, SolPiece piece, guint domain, const char *name,
                SolSpelling spelling)
{
  if (*name == '\0' || spelling.fault == SOL_SPELLING_GOOD)
    return;

  g_autofree char *why = sol_spelling_explain (&spelling, name);
  g_autofree char *label = g_strdup_printf (_ ("Use “%s”"), spelling.suggestion);
  SolProblem *problem = sol_checker_report (checker, SOL_CODE_NAME_UNSPELLABLE, piece, "%s", why);
  if (domain != 0)
    about_domain (checker, problem, domain);
  sol_problem_offer (problem, spelling.suggestion[0] != '\0' ? respell : NULL, label);
}

static void
name_after_domain (SolScenario *scenario, const SolProblem *problem)
{
  SolLordRecord *record = &scenario->lords[problem->piece.index].record;

  record->word = MAX (1, sol_scenario_get (scenario, SOL_LAYER_DOMAIN, record->at));
}

static void
check_lord_name (SolChecker *checker, guint index)
{
  const SolLord *lord = &checker->scenario->lords[index];
  const SolPiece piece = sol_piece (SOL_PIECE_LORD, index);
  const SolCell at = lord->record.at;
  SolProblem *problem = NULL;

  if (lord->name[0] != '\0')
    check_spelling (checker, piece, 0, lord->name, sol_spell_lord (lord->name, lord->record.title));
  else if (lord->record.word > LAST_WORD)
    problem = sol_checker_report (
        checker, SOL_CODE_NAME_OUT_OF_RANGE, piece,
        _ ("The lord at %u,%u is named by word %u, and the game’s last is 250. A Spectrum garbles the screen when it names him."),
        at.x, at.y, lord->record.word);
  else if (lord->record.life != 0 && (lord->record.word == 0 || lord->record.word >= SOL_N_DOMAINS))
    problem = sol_checker_report (
        checker, SOL_CODE_LORD_UNNAMED, piece,
        _ ("The lord at %u,%u has no name. A Spectrum calls him by a word from its sentences."),
        at.x, at.y);
  if (problem != NULL)
    sol_problem_offer (problem, name_after_domain, _ ("Name Him After His Domain"));
}

static void
forget_unused_names (SolScenario *scenario, const SolProblem *problem)
{
  const guint64 in_use = sol_domains_in_use (scenario);

  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    if ((in_use >> domain & 1) == 0)
      scenario->domains[domain] = (SolDomain){ 0 };
}

/* The fix is offered only where it is enough. */
static void
check_dictionary (SolChecker *checker, guint64 in_use)
{
  const SolDomain *domains = checker->scenario->domains;
  const SolDictionaryUse use = sol_dictionary_use (checker->scenario);
  SolDictionaryUse least = use;

  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    if ((in_use >> domain & 1) == 0)
      {
        least.letters -= (guint) g_utf8_strlen (domains[domain].name, -1);
        least.the_domains -= domains[domain].takes_the;
      }
  if (use.letters > SOL_DICTIONARY_LETTERS)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_DICTIONARY_FULL, SOL_NO_PIECE,
            ngettext ("The names do not fit a Spectrum’s dictionary: save %u letter.",
                      "The names do not fit a Spectrum’s dictionary: save %u letters.",
                      use.letters - SOL_DICTIONARY_LETTERS),
            use.letters - SOL_DICTIONARY_LETTERS),
        least.letters <= SOL_DICTIONARY_LETTERS ? forget_unused_names : NULL,
        _ ("Forget Unused Domains"));
  if (use.the_domains > SOL_MAX_THE_DOMAINS)
    sol_problem_offer (
        sol_checker_report (checker, SOL_CODE_TOO_MANY_THE_DOMAINS, SOL_NO_PIECE,
                            _ ("%u domains take “the”, and a Spectrum can say it for only three."),
                            use.the_domains),
        least.the_domains <= SOL_MAX_THE_DOMAINS ? forget_unused_names : NULL,
        _ ("Forget Unused Domains"));
  if (use.personal_names > SOL_N_PERSONAL_WORDS)
    sol_checker_report (
        checker, SOL_CODE_TOO_MANY_OWN_NAMES, SOL_NO_PIECE,
        _ ("The lords have %u names of their own, and a Spectrum holds seven. Name the rest after domains."),
        use.personal_names);
}

void
sol_check_words (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  const guint64 in_use = sol_domains_in_use (scenario);

  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    {
      const char *name = scenario->domains[domain].name;

      if (in_use >> domain & 1)
        check_domain_in_use (checker, domain, in_use);
      check_spelling (checker, SOL_NO_PIECE, domain, name,
                      sol_spell_domain (scenario, domain, name));
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused)
      check_lord_name (checker, i);
  check_spelling (checker, SOL_NO_PIECE, 0, scenario->villain,
                  sol_spell_villain (scenario->villain));
  check_dictionary (checker, in_use);
}
