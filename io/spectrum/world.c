/* Puts a scenario into the game's memory, and takes one out. */
#include "io/spectrum/world.h"

#include "engine/play/game.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"
#include "engine/world/names.h"
#include "io/fail.h"
#include "io/spectrum/sentences.h"
#include "io/spectrum/sites.h"

enum
{
  NO_DOMAIN = 0xFF
};

static SolCell
get_cell (const SolMemory *memory, guint address)
{
  return sol_cell (memory->at[address], memory->at[address + 1]);
}

static void
set_cell (SolMemory *memory, guint address, SolCell cell)
{
  memory->at[address] = cell.x;
  memory->at[address + 1] = cell.y;
}

static guint
the_address (guint index)
{
  return SOL_AT_THE_DOMAINS + index * SOL_THE_DOMAIN_STEP;
}

static void
read_words (const SolMemory *memory, SolWords *words)
{
  SolDictionary dictionary;

  memset (words, 0, sizeof *words);
  sol_dictionary_read (&dictionary, memory);
  for (guint i = 1; i < SOL_DICTIONARY_WORDS; i++)
    {
      SOL_TEXT_SET (words->text[i], dictionary.words[i]);
      words->text[i][0] = g_ascii_toupper (words->text[i][0]);
    }
}

/* An unused lord is only another's twin in the game, so the scenario need not list him. */
static void
forget_unused_lords (SolScenario *scenario)
{
  g_autoptr (SolScenario) blank = g_new (SolScenario, 1);

  sol_scenario_clear (blank);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_scenario_stand_in (scenario, i) != i)
      scenario->lords[i] = blank->lords[i];
}

void
sol_world_extract (const SolMemory *memory, SolScenario *scenario)
{
  SolWords words;

  read_words (memory, &words);
  sol_scenario_clear (scenario);
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    SOL_TEXT_SET (scenario->domains[i].name, words.text[i]);
  for (guint i = 0; i < SOL_MAX_THE_DOMAINS; i++)
    if (memory->at[the_address (i)] < SOL_N_DOMAINS)
      scenario->domains[memory->at[the_address (i)]].takes_the = true;
  if (sol_sentences_villain_is_renamed (memory))
    SOL_TEXT_SET (scenario->villain, words.text[SOL_WORD_VILLAIN]);
  scenario->tower = get_cell (memory, SOL_AT_TOWER);
  scenario->lake = get_cell (memory, SOL_AT_LAKE);
  sol_scenario_set_image (scenario, sol_memory_image (memory), &words);
  forget_unused_lords (scenario);
}

void
sol_world_insert_state (SolMemory *memory, const SolScenario *scenario)
{
  SolImage image;

  sol_scenario_compile (scenario, &image);
  memcpy (memory->at + SOL_IMAGE_ADDRESS, &image, sizeof image);
  memory->at[SOL_AT_DREAD] = sol_image_dread (&image);
  set_cell (memory, SOL_AT_TOWER, scenario->tower);
  set_cell (memory, SOL_AT_LAKE, scenario->lake);
}

static void
set_the_domains (SolMemory *memory, const SolScenario *scenario)
{
  guint used = 0;

  for (guint i = 1; i < SOL_N_DOMAINS && used < SOL_MAX_THE_DOMAINS; i++)
    if (scenario->domains[i].takes_the)
      memory->at[the_address (used++)] = (guint8) i;
  while (used < SOL_MAX_THE_DOMAINS)
    memory->at[the_address (used++)] = NO_DOMAIN;
}

static void
set_word (SolDictionary *dictionary, guint word, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  g_strlcpy (dictionary->words[word], lower, sizeof dictionary->words[word]);
}

static void
set_words (SolDictionary *dictionary, const SolScenario *scenario)
{
  SolWords words;

  sol_scenario_words (scenario, &words);
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    set_word (dictionary, i, words.text[i]);
  for (guint i = SOL_FIRST_PERSONAL_WORD; i < SOL_FIRST_PERSONAL_WORD + SOL_N_PERSONAL_WORDS; i++)
    set_word (dictionary, i, words.text[i]);
}

bool
sol_world_insert_names (SolMemory *memory, const SolScenario *scenario, GError **error)
{
  const bool renamed = sol_villain_is_renamed (scenario);
  SolDictionary dictionary;
  SolImage image;

  sol_scenario_compile (scenario, &image);
  sol_dictionary_read (&dictionary, memory);
  sol_sentences_free_domains (memory, &dictionary);
  set_words (&dictionary, scenario);
  set_word (&dictionary, SOL_WORD_VILLAIN, renamed ? scenario->villain : "");
  if (sol_dictionary_excess (&dictionary) > 0)
    return sol_fail (
        error, SOL_IO_ERROR_REFUSED,
        _ ("The dictionary of this copy of the game has been altered, and has no room for the names. Use an unaltered copy."));
  sol_dictionary_write (&dictionary, memory);
  sol_sentences_set_names (memory, scenario, &image);
  sol_sentences_set_villain (memory, renamed);
  set_the_domains (memory, scenario);
  return true;
}
