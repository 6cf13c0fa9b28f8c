/* Which names a Spectrum can spell and show, and how full its dictionary is. */
#pragma once

#include "engine/world/scenario.h"

enum
{
  SOL_DICTIONARY_LETTERS = 443, /* for the domains', the lords' and the villain's names together */
  SOL_MAX_THE_DOMAINS = 3,      /* that can take "the" */
};

typedef enum
{
  SOL_SPELLING_GOOD,
  SOL_SPELLING_EMPTY,
  SOL_SPELLING_NOT_LETTERS, /* the game has a to z only; it chooses their case itself */
  SOL_SPELLING_TOO_LONG,
} SolSpellingFault;

typedef struct
{
  SolSpellingFault fault;
  guint limit;                    /* the most letters that the game can show here */
  char suggestion[SOL_NAME_SIZE]; /* the nearest good name; empty if the name is good or hopeless */
} SolSpelling;

/* `name` need not be the domain's present one. The titles of the lords who are named after the
 * domain lower its limit. */
SolSpelling sol_spell_domain (const SolScenario *scenario, guint domain, const char *name);

/* A short name, his own or his domain's, under a title. */
SolSpelling sol_spell_lord (const char *name, guint8 title);

/* An empty name is good: it stands for Doomdark. */
SolSpelling sol_spell_villain (const char *name);

/* What is wrong with `name` and what to try, in translated sentences; NULL if it is good. */
char *sol_spelling_explain (const SolSpelling *spelling, const char *name);

typedef struct
{
  guint letters;        /* used, of SOL_DICTIONARY_LETTERS */
  guint personal_names; /* used, of SOL_N_PERSONAL_WORDS */
  guint the_domains;    /* used, of SOL_MAX_THE_DOMAINS */
} SolDictionaryUse;

/* Counts the names of domains 1 to 63, each different own name of a lord in use, and the villain's
 * unless he is Doomdark. */
SolDictionaryUse sol_dictionary_use (const SolScenario *scenario);
