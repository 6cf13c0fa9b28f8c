/* Coins names in the manner of Midnight. */
#include "engine/generate/work.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/classic.h"

enum
{
  LONGEST = 9,
  TRIES = 200,
  MOST_RHYMES = 3, /* names with one ending */
};

/* Lists parted by spaces. Before adding a head or a tail, read out all that it would make. */
typedef struct
{
  const char *heads, *tails;
  const char *roots;     /* whole names of one syllable */
  const char *words;     /* "the Keep of Frost" */
  const char *the_words; /* "the Plains of the Stag" */
} Tongue;

static const Tongue tongues[SOL_N_TONGUES] = {
  [SOL_TONGUE_FREE] = {
    "Ald Ath Bren Cor Dal Dath Eld Esk Far Gal Hal Hath Hel Ith Jor Kar Kel Kesh Kir Mar Mith Nar Ond Rak Rath Ros Sar Shar Tal Thal Thar Thur Tor Ul Val Var Xal Xan Yar",
    "ath eth ith oth arg ark orn akith ethor erath imar oril enor alay elay orin rath rorn kith grim dor thar gard",
    "Karn Drath Skarn Brorn Korth Tharn Vard Thrim Keth Kreth Hald Rorn Garn Threl Dorth Xorn",
    "Frost Ravens Embers Banners Herons Harvest Winter Spears Storms Vigil Noon Valour Thunder Flint Iron Oaths Beacons Hawks Rime Snows Kings Evening Honour Shields Hope Amber Exile Eagles Daybreak Stones Patience Sleet",
    "Sun Stag Watch Wind Horn Bear Hawk Oath Flame Vow Brave Boar",
  },
  [SOL_TONGUE_FEY] = {
    "Ael Ash Eil El Eth Fael Glim Il Ir Ish Lath Lin Loth Lys Mel Mir Nim Sael Sel Shal Shim Sil Sul Syl Thim Ys",
    "eril oril aril enil imar alay ith eth ael ethil arin orel ivar lorn",
    "Lirn Sael Thael Nith Ael Lyth Shael Syth",
    "Echoes Sighs Thorns Mists Owls Leaves Sleep Dusk Songs Rowan Twilight Secrets Murmurs Yews Lanterns Memory Riddles Larks Silver Slumber Wishes Holly",
    "Stars Hart Veil Swan Harp Hidden",
  },
  [SOL_TONGUE_DARK] = {
    "Azg Dol Drak Dreg Droth Ghor Gor Grak Groth Kag Khar Korg Krug Mog Nog Og Skar Thrag Ug Ulg Urg Ush Vol Vor Vrak Xor Zag Zor",
    "arak arg ark ath orn oth orak urak rak rath gath grim rorn dreg",
    "Groth Thoom Vorg Skorn Ghath Drog Kroth Grorn Zarg Ghor Thrak Skarg",
    "Dread Ashes Sorrow Bones Woe Malice Grief Wrath Night Chains Hunger Spite Fear Tears Torment Skulls Crows Scorn Blight Anguish Howling Famine Cinders Dust",
    "Fallen Wolf Damned Slain Cursed Worm Claw Pit Dying Grave",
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

/* Refuses a clash at the join ("Varoril", "Eskgrim") and a sound said twice ("Rathath"). */
static bool
append_tail (SolWork *work, GString *name, const char *tails)
{
  const gsize join = name->len;

  append_any (work, name, tails);

  g_autofree char *lower = g_ascii_strdown (name->str, -1);
  const char *tail = lower + join, last = tail[-1];
  const gsize vowels = strspn (tail, "aeiou");
  if (last == tail[vowels] || (vowels == 0 && strchr ("lmnr", last) == NULL && *tail != 'r')
      || (vowels == 0 && strchr ("aeiouyts", tail[-2]) == NULL))
    return false;
  for (const char *c = lower; c[1] != '\0'; c++)
    if (strstr (c + 2, (char[]){ c[0], c[1], '\0' }) != NULL)
      return false;
  return true;
}

/* It is not a name of 1984, nor one in use. If `strict`, it begins as no other does and rhymes with
 * few, so that a player does not mistake one for another. */
static bool
is_fresh (const SolScenario *world, const SolWords *classic, const char *name, bool strict)
{
  guint rhymes = 0;

  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    {
      const char *other = world->domains[i].name;

      if (g_ascii_strncasecmp (other, name, strict ? 3 : SOL_NAME_SIZE) == 0
          || g_str_equal (classic->text[i], name))
        return false;
      rhymes += g_str_has_suffix (other, name + strlen (name) - 3) != FALSE;
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (g_ascii_strcasecmp (world->lords[i].name, name) == 0)
      return false;
  return !strict || rhymes < MOST_RHYMES;
}

static bool
lies_in (const SolScenario *world, SolCell cell, guint domain)
{
  return sol_scenario_get (world, SOL_LAYER_DOMAIN, cell) == domain;
}

/* "The Lord of Ravens" will do, but not "Ravens the Fey", nor a war for Ravens, nor Lake Ravens. */
static guint
odds_of_plain_word (const SolScenario *world, guint domain, guint32 lords)
{
  if (lies_in (world, world->places[SOL_PLACE_HOME_CITADEL].at, domain)
      || lies_in (world, world->places[SOL_PLACE_DARK_CITADEL].at, domain)
      || lies_in (world, world->lake, domain))
    return 0;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if ((lords >> i & 1) != 0
        && sol_title_reading (world->lords[i].record.title) != SOL_TITLE_LORD_OF)
      return 0;
  return lies_in (world, world->tower, domain) ? 90 : 30;
}

void
sol_coin_name (SolWork *work, guint domain, SolTongue tongue, guint to_come)
{
  SolScenario *world = work->world;
  const Tongue *parts = &tongues[tongue];
  const SolDictionaryUse use = sol_dictionary_use (world);
  const int room = SOL_DICTIONARY_LETTERS - (int) (use.letters + to_come * SOL_USUAL_NAME);
  const guint32 lords = sol_domain_lords (world, domain);
  const bool plain = sol_work_chance (work, odds_of_plain_word (world, domain, lords));
  const bool may_take_the = lords == 0 && use.the_domains < SOL_MAX_THE_DOMAINS;
  g_autoptr (GString) name = g_string_new (NULL);
  SolWords classic;
  bool the = false;

  sol_classic_words (&classic);
  for (guint i = 0; i < TRIES; i++)
    {
      const bool word = plain && i < TRIES / 8;
      const bool root = !word && sol_work_chance (work, room < SOL_USUAL_NAME ? 60 : 2);

      the = word && may_take_the && sol_work_chance (work, 25);
      g_string_truncate (name, 0);
      append_any (work, name,
                  the    ? parts->the_words
                  : word ? parts->words
                  : root ? parts->roots
                         : parts->heads);
      if ((word || root || append_tail (work, name, parts->tails))
          && (int) name->len <= CLAMP (room, SOL_SHORT_NAME, LONGEST)
          && is_fresh (world, &classic, name->str, i < TRIES / 2)
          && sol_spell_domain (world, domain, name->str).fault == SOL_SPELLING_GOOD)
        break;
    }
  SOL_TEXT_SET (world->domains[domain].name, name->str);
  world->domains[domain].takes_the = the;
}
