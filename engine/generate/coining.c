/* Coins names in the manner of Midnight. */
#include "engine/generate/work.h"

#include "engine/study/naming/spelling.h"

enum
{
  LONGEST = 9,
  USUAL_LETTERS = 6,
  TRIES = 200,
  WORD_PERCENT = 16,
};

/* Lists parted by spaces. A name is a head and a tail; or a plain word; or one that takes "the". */
typedef struct
{
  const char *heads, *tails, *words, *the_words;
} Tongue;

static const Tongue tongues[SOL_N_TONGUES] = {
  [SOL_TONGUE_FREE] = {
    "Ath Bar Bran Cal Car Cor Dar Dor Eld Far Gal Gar Hal Har Ith Kel Kith Mar Mor Or Rath Ror Sar Tal Thar Thor Tor Val Var Xar",
    "ath and arg ay en eth ik im ith on orn oth rath rorn mar dor grim kith amar oril enor arim",
    "Frost Ravens Embers Banners Herons Harvest Winter Spears Storms Vigil Noon Valour",
    "Sun Stag Watch Wind Horn",
  },
  [SOL_TONGUE_FEY] = {
    "Ael Ash El Eth Fael Il Ir Ish Lath Lin Loth Lyr Mel Mir Nim Sel Shal Shim Sil Syl Thim Yl",
    "ay el en iel il ien ith ow wen ril lay oril eril aril imar enil ara",
    "Echoes Sighs Thorns Mists Owls Leaves Sleep Dusk Songs Rowan",
    "Stars Hart Veil",
  },
  [SOL_TONGUE_DARK] = {
    "Dol Drag Drok Dur Gor Grak Grom Gul Khor Krag Mog Og Skar Thrak Ug Ur Ush Vor Vrak Zar",
    "ak ag arg og oom ork orn ug ul uth gath grim rak gor drak arak orog",
    "Dread Ashes Sorrow Bones Woe Malice Grief Wrath Night Chains",
    "Fallen Wolf Damned Skull",
  },
};

static void
append_any (SolWork *work, GString *name, const char *list)
{
  guint count = 1;

  for (const char *c = list; *c != '\0'; c++)
    count += *c == ' ';
  for (guint skip = sol_random_below (&work->random, count); skip > 0; skip--)
    list += strcspn (list, " ") + 1;
  g_string_append_len (name, list, (gssize) strcspn (list, " "));
}

/* No doubled letter, no sound said twice ("Thathath"), and no more than three consonants together.
 */
static bool
sounds_well (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (const char *c = lower; c[0] != '\0' && c[1] != '\0'; c++)
    {
      const char pair[] = { c[0], c[1], '\0' };

      if ((c[0] == c[1] && c[0] != 'o') || strstr (c + 2, pair) != NULL
          || strcspn (c, "aeiouy") > 3)
        return false;
    }
  return true;
}

/* The first letters differ too, so that a player does not mistake one name for another. */
static bool
is_fresh (const SolScenario *world, const char *name, gsize letters)
{
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    if (g_ascii_strncasecmp (world->domains[i].name, name, letters) == 0)
      return false;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (g_ascii_strcasecmp (world->lords[i].name, name) == 0)
      return false;
  return true;
}

/* "The Lord of Ravens" will do, but not "Ravens the Fey", nor a war for Ravens. */
static bool
suits_plain_word (const SolScenario *world, guint domain, guint32 lords)
{
  if (sol_scenario_get (world, SOL_LAYER_DOMAIN, world->places[SOL_PLACE_HOME_CITADEL].at)
      == domain)
    return false;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if ((lords >> i & 1) != 0
        && sol_title_reading (world->lords[i].record.title) != SOL_TITLE_LORD_OF)
      return false;
  return true;
}

void
sol_coin_name (SolWork *work, guint domain, SolTongue tongue, guint to_come)
{
  SolScenario *world = work->world;
  const Tongue *parts = &tongues[tongue];
  const SolDictionaryUse use = sol_dictionary_use (world);
  const int room = SOL_DICTIONARY_LETTERS - (int) (use.letters + to_come * USUAL_LETTERS);
  const guint32 lords = sol_domain_lords (world, domain);
  g_autoptr (GString) name = g_string_new (NULL);
  bool the = false;

  for (guint i = 0; i < TRIES; i++)
    {
      const bool word =
          suits_plain_word (world, domain, lords) && sol_work_chance (work, WORD_PERCENT);

      the =
          word && lords == 0 && use.the_domains < SOL_MAX_THE_DOMAINS && sol_work_chance (work, 50);
      g_string_truncate (name, 0);
      append_any (work, name, the ? parts->the_words : word ? parts->words : parts->heads);
      if (!word && (i < TRIES / 2 || sol_work_chance (work, 50)))
        append_any (work, name, parts->tails);
      if ((int) name->len <= CLAMP (room, 4, LONGEST) && (word || sounds_well (name->str))
          && is_fresh (world, name->str, i < TRIES / 4 ? 3 : SOL_NAME_SIZE)
          && sol_spell_domain (world, domain, name->str).fault == SOL_SPELLING_GOOD)
        break;
    }
  SOL_TEXT_SET (world->domains[domain].name, name->str);
  world->domains[domain].takes_the = the;
}
