/* Points the game's own sentences at the right words of a rebuilt dictionary. */
#include "io/spectrum/sentences.h"

#include "io/spectrum/sites.h"

enum
{
  WORD_THE = 0,
  WORD_OF = 64,
  WORD_LORD = 121,
  WORD_FEY = 122,
  WORD_WISE = 123,
  WORD_SKULKRIN = 124,
  WORD_DRAGON = 125,
  WORD_MOONPRINCE = 126,
  WORD_DARK = 160,

  CAP = SOL_MARK_CAPITAL,
  END = SOL_MARK_END,
  NAME = 0xFB, /* in the patterns below, the lord's own word */

  AT_LAKE_HINT = SOL_AT_LAKE_NAME - 3,
  USUAL_HINT_SIZE = 6,
  LORD_IN_SHORT_STRETCH = 1, /* as published */
};

typedef struct
{
  guint8 bytes[SOL_SHORT_HINTS_SIZE];
  guint size; /* with the end mark; 0 for no hint */
} Hint;

static const Hint patterns[SOL_N_TITLES] = {
  [SOL_TITLE_MOONPRINCE] = { { CAP, NAME, WORD_THE, CAP, WORD_MOONPRINCE, END }, 6 },
  [SOL_TITLE_PLAIN] = { { CAP, NAME, END }, 3 },
  [SOL_TITLE_FEY] = { { CAP, NAME, WORD_THE, CAP, WORD_FEY, END }, 6 },
  [SOL_TITLE_WISE] = { { CAP, NAME, WORD_THE, CAP, WORD_WISE, END }, 6 },
  [SOL_TITLE_DRAGONLORD] = { { CAP, NAME, WORD_THE, CAP, WORD_DRAGON, SOL_MARK_JOIN, WORD_LORD,
                               END },
                             8 },
  [SOL_TITLE_SKULKRIN] = { { CAP, NAME, WORD_THE, CAP, WORD_SKULKRIN, END }, 6 },
  [SOL_TITLE_LORD_OF] = { { CAP, WORD_THE, CAP, WORD_LORD, WORD_OF, CAP, NAME, END }, 8 },
  [SOL_TITLE_NAME_OF_NAME] = { { CAP, WORD_THE, CAP, NAME, WORD_OF, CAP, NAME, END }, 8 },
  [SOL_TITLE_LORD] = { { CAP, WORD_LORD, CAP, NAME, END }, 5 },
};

void
sol_sentences_free_domains (SolMemory *memory, SolDictionary *dictionary)
{
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    {
      const SolCommonWord *word = &sol_common_words[i];

      memmove (dictionary->words[word->moved], dictionary->words[memory->at[word->sites[0]]],
               sizeof dictionary->words[0]);
      for (const guint16 *site = word->sites; *site != 0; site++)
        memory->at[*site] = word->moved;
    }
}

bool
sol_sentences_are_freed (const SolMemory *memory)
{
  const SolCommonWord *doom = &sol_common_words[SOL_COMMON_DOOM];

  return memory->at[doom->sites[0]] == doom->moved;
}

static Hint
hint_about (const SolLordRecord *lord)
{
  Hint hint = patterns[sol_title_reading (lord->title)];

  for (guint i = 0; i < hint.size; i++)
    if (hint.bytes[i] == NAME)
      hint.bytes[i] = lord->word;
  return hint;
}

/* The longest hints give up a byte: the capital of an opening "The", or that of "Dragonlord". */
static void
shorten (Hint *hint)
{
  guint at = hint->bytes[1] == WORD_THE && hint->bytes[2] == CAP ? 0 : 3;

  hint->size--;
  memmove (hint->bytes + at, hint->bytes + at + 1, hint->size - at);
}

/* The short stretch takes any one hint and the long one the other two. Returns the one, having made
 * sure that the two fit. */
static guint
share_room (Hint hints[SOL_N_LORD_HINTS])
{
  const guint total = hints[0].size + hints[1].size + hints[2].size;
  guint apart = LORD_IN_SHORT_STRETCH;

  for (guint i = 0; i < SOL_N_LORD_HINTS && total - hints[apart].size > SOL_LONG_HINTS_SIZE; i++)
    if (hints[i].size > hints[apart].size)
      apart = i;
  if (total - hints[apart].size > SOL_LONG_HINTS_SIZE)
    for (guint i = 0; i < SOL_N_LORD_HINTS; i++)
      if (i != apart)
        shorten (&hints[i]);
  return apart;
}

/* A destroyer who takes no part has no hint: the one about the lake is given in its place. */
static void
put_hint (SolMemory *memory, guint index, const Hint *hint, guint address)
{
  memcpy (memory->at + address, hint->bytes, hint->size);
  sol_put_le16 (memory->at + sol_hint_pointers[index], hint->size > 0 ? address : AT_LAKE_HINT);
}

/* Each hint stays at its published address unless it needs more room. */
static void
set_lord_hints (SolMemory *memory, const SolScenario *scenario, const SolImage *image)
{
  Hint hints[SOL_N_LORD_HINTS] = { 0 };

  for (guint i = 0; i < SOL_N_LORD_HINTS; i++)
    if (!scenario->lords[SOL_LORD_FIRST_DESTROYER + i].unused)
      hints[i] = hint_about (&image->lords[SOL_LORD_FIRST_DESTROYER + i]);

  const guint apart = share_room (hints);
  const guint first = apart == 0 ? 1 : 0;
  const guint second = apart == 2 ? 1 : 2;
  const guint gap =
      CLAMP (USUAL_HINT_SIZE, hints[first].size, SOL_LONG_HINTS_SIZE - hints[second].size);

  memset (memory->at + SOL_AT_SHORT_HINTS, END, SOL_SHORT_HINTS_SIZE);
  memset (memory->at + SOL_AT_LONG_HINTS, END, SOL_LONG_HINTS_SIZE);
  put_hint (memory, apart, &hints[apart],
            SOL_AT_SHORT_HINTS + SOL_SHORT_HINTS_SIZE - MAX (hints[apart].size, USUAL_HINT_SIZE));
  put_hint (memory, first, &hints[first], SOL_AT_LONG_HINTS);
  put_hint (memory, second, &hints[second], SOL_AT_LONG_HINTS + gap);
}

void
sol_sentences_set_names (SolMemory *memory, const SolScenario *scenario, const SolImage *image)
{
  memory->at[SOL_AT_MOONPRINCE_NAME] = image->lords[SOL_LORD_MOONPRINCE].word;
  memory->at[SOL_AT_HEIR_NAME] = image->lords[SOL_LORD_HEIR].word;
  memory->at[SOL_AT_HOME_NAME] =
      sol_scenario_get (scenario, SOL_LAYER_DOMAIN, image->places[SOL_PLACE_HOME_CITADEL].at);
  memory->at[SOL_AT_CITADEL_NAME] =
      sol_scenario_get (scenario, SOL_LAYER_DOMAIN, image->places[SOL_PLACE_DARK_CITADEL].at);
  memory->at[SOL_AT_LAKE_NAME] = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, scenario->lake);
  set_lord_hints (memory, scenario, image);
}

void
sol_sentences_set_villain (SolMemory *memory, bool renamed)
{
  const guint8 doomdark[SOL_VILLAIN_SIZE] = { CAP, sol_common_words[SOL_COMMON_DOOM].moved,
                                              SOL_MARK_JOIN, WORD_DARK };
  const guint8 other[SOL_VILLAIN_SIZE] = { CAP, CAP, CAP, SOL_WORD_VILLAIN };

  for (guint i = 0; i < SOL_N_VILLAIN_SITES; i++)
    memcpy (memory->at + sol_villain_sites[i], renamed ? other : doomdark, SOL_VILLAIN_SIZE);
}

bool
sol_sentences_villain_is_renamed (const SolMemory *memory)
{
  return memory->at[sol_villain_sites[0] + SOL_VILLAIN_SIZE - 1] == SOL_WORD_VILLAIN;
}
