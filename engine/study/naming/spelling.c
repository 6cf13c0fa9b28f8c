/* Which names a Spectrum can spell and show, and how full its dictionary is. */
#include "engine/study/naming/spelling.h"

#include "engine/study/naming/domains.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

enum
{
  LINE_LETTERS = 23,   /* beside the shield; the game prints over it rather than break a word */
  SELECT_LETTERS = 12, /* in a column of the screen that lists the lords */
};

static bool
is_letters (const char *name)
{
  while (g_ascii_isalpha (*name))
    name++;
  return *name == '\0';
}

/* "Cair Andrós" becomes "Cairandros". */
static void
suggest (SolSpelling *spelling, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  const char *next = ascii;
  guint length = 0;

  if (g_ascii_strncasecmp (next, "the ", strlen ("the ")) == 0)
    next += strlen ("the ");
  for (; *next != '\0' && length < spelling->limit; next++)
    if (g_ascii_isalpha (*next))
      spelling->suggestion[length++] = g_ascii_tolower (*next);
  spelling->suggestion[0] = g_ascii_toupper (spelling->suggestion[0]);
}

static SolSpelling
spell (const char *name, guint limit)
{
  SolSpelling spelling = { .limit = limit };

  if (*name == '\0')
    spelling.fault = SOL_SPELLING_EMPTY;
  else if (!is_letters (name))
    spelling.fault = SOL_SPELLING_NOT_LETTERS;
  else if (strlen (name) > limit)
    spelling.fault = SOL_SPELLING_TOO_LONG;

  if (spelling.fault != SOL_SPELLING_GOOD)
    suggest (&spelling, name);
  return spelling;
}

/* A title adds letters of its own, and "the X of X" says the name twice. */
static guint
title_limit (guint8 title)
{
  const guint with_one = (guint) strlen (sol_titled_name ("x", title).text);
  const guint each = (guint) strlen (sol_titled_name ("xx", title).text) - with_one;

  return MIN (SELECT_LETTERS, 1 + (LINE_LETTERS - with_one) / each);
}

static bool
names_a_henge (const SolScenario *scenario, guint domain)
{
  const guint8 *terrain = scenario->layers[SOL_LAYER_TERRAIN];

  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (terrain[i] == SOL_TERRAIN_HENGE && scenario->layers[SOL_LAYER_DOMAIN][i] == domain
        && !scenario->layers[SOL_LAYER_SEPARATOR][i])
      return true;
  return false;
}

SolSpelling
sol_spell_domain (const SolScenario *scenario, guint domain, const char *name)
{
  const guint henge_limit = LINE_LETTERS - (guint) strlen ("henge");
  const guint32 lords = sol_domain_lords (scenario, domain);
  guint limit = LINE_LETTERS;

  if (strlen (name) > henge_limit && names_a_henge (scenario, domain))
    limit = henge_limit;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (lords >> i & 1)
      limit = MIN (limit, title_limit (scenario->lords[i].record.title));
  return spell (name, limit);
}

SolSpelling
sol_spell_lord (const char *name, guint8 title)
{
  return spell (name, title_limit (title));
}

SolSpelling
sol_spell_villain (const char *name)
{
  return *name == '\0' ? (SolSpelling){ .limit = LINE_LETTERS } : spell (name, LINE_LETTERS);
}

char *
sol_spelling_explain (const SolSpelling *spelling, const char *name)
{
  switch (spelling->fault)
    {
    case SOL_SPELLING_EMPTY:
      return g_strdup (_ ("A Spectrum prints garbage for an empty name."));
    case SOL_SPELLING_NOT_LETTERS:
      if (spelling->suggestion[0] == '\0')
        return g_strdup_printf (_ ("A Spectrum cannot spell “%s”: it has only the letters a to z."),
                                name);
      return g_strdup_printf (
          _ ("A Spectrum cannot spell “%s”: it has only the letters a to z. Try “%s”."), name,
          spelling->suggestion);
    case SOL_SPELLING_TOO_LONG:
      return g_strdup_printf (
          ngettext ("A Spectrum cannot show “%s”: it has room here for %u letter. Try “%s”.",
                    "A Spectrum cannot show “%s”: it has room here for %u letters. Try “%s”.",
                    spelling->limit),
          name, spelling->limit, spelling->suggestion);
    default:
      return NULL;
    }
}

static guint
count_letters (const char *name)
{
  return (guint) g_utf8_strlen (name, -1);
}

static bool
has_new_personal_name (const SolScenario *scenario, guint lord)
{
  const char *name = scenario->lords[lord].name;

  if (scenario->lords[lord].unused || *name == '\0')
    return false;
  for (guint i = 0; i < lord; i++)
    if (!scenario->lords[i].unused && g_ascii_strcasecmp (scenario->lords[i].name, name) == 0)
      return false;
  return true;
}

SolDictionaryUse
sol_dictionary_use (const SolScenario *scenario)
{
  SolDictionaryUse use = { 0 };

  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    {
      use.letters += count_letters (scenario->domains[i].name);
      use.the_domains += scenario->domains[i].takes_the;
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (has_new_personal_name (scenario, i))
      {
        use.letters += count_letters (scenario->lords[i].name);
        use.personal_names++;
      }
  if (sol_villain_is_renamed (scenario))
    use.letters += count_letters (scenario->villain);
  return use;
}
