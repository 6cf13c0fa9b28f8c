/* Pasting a clip: finding its domains, lords, places and regiments a home in a scenario. */
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/edit/land/clip.h"
#include "engine/study/naming/domains.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const SolClip *clip;
  const SolScenario *before;
  SolScenario *scenario;
  SolSpot spot;
  const SolLimits *limits;
  bool summon;

  /* What the clip's numbers have become, or -1. */
  int domains[SOL_N_DOMAINS];
  int lords[G_MAXUINT8 + 1];
  int places[G_MAXUINT8 + 1];
} Paste;

/* ---- Domains ---- */

/* Each search starts from the number that the domain had. */
static int
find_domain (const SolScenario *scenario, const SolDomain *wanted, guint from)
{
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      const SolDomain *domain = &scenario->domains[(from + i) % SOL_N_DOMAINS];

      if (domain->takes_the == wanted->takes_the && g_str_equal (domain->name, wanted->name))
        return (int) ((from + i) % SOL_N_DOMAINS);
    }
  return -1;
}

static bool
is_domain_spare (const Paste *paste, guint domain)
{
  const SolScenario *scenario = paste->scenario;

  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    if (paste->domains[i] == (int) domain)
      return false;
  return domain != 0 && sol_domain_lords (scenario, domain) == 0
         && memchr (scenario->layers[SOL_LAYER_DOMAIN], (int) domain, SOL_N_CELLS) == NULL;
}

/* Gives a spare domain the name; with none to spare, the cells join the domain of their number. */
static int
found_domain (Paste *paste, guint from)
{
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      const guint domain = (from + i) % SOL_N_DOMAINS;

      if (is_domain_spare (paste, domain))
        {
          paste->scenario->domains[domain] = paste->clip->domains[from];
          return (int) domain;
        }
    }
  return (int) from;
}

static void
translate_domains (Paste *paste, SolCoat *coat)
{
  bool wanted[G_MAXUINT8 + 1] = { false };
  SolCellSet open;

  sol_limits_open_cells (paste->limits, paste->scenario, SOL_LAYER_DOMAIN, &open);
  SOL_FOR_CELLS (cell, &open)
    wanted[coat->values[sol_cell_index (cell)]] = true;
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    if (wanted[i])
      paste->domains[i] = paste->clip->domains[i].name[0] == '\0'
                              ? (int) i
                              : find_domain (paste->scenario, &paste->clip->domains[i], i);
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    if (wanted[i] && paste->domains[i] < 0)
      paste->domains[i] = found_domain (paste, i);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (coat->values[i] != SOL_UNTOUCHED)
      coat->values[i] = (guint8) paste->domains[coat->values[i]];
}

static bool
paste_layer (Paste *paste, SolLayer layer, GError **error)
{
  SolCoat coat;

  if (paste->limits->locked & sol_layer_part (layer))
    return true;
  sol_clip_get_coat (paste->clip, paste->spot, layer, &coat);
  if (layer == SOL_LAYER_DOMAIN)
    translate_domains (paste, &coat);
  return sol_land_paint (paste->scenario, layer, &coat, paste->limits, error);
}

/* ---- Lords ---- */

static const char *
get_short_name (const SolClip *clip, const SolLord *lord)
{
  if (lord->name[0] == '\0' && lord->record.word < SOL_N_DOMAINS)
    return clip->domains[lord->record.word].name;
  return lord->name;
}

static int
find_namesake (const Paste *paste, const SolClipPiece *each)
{
  const char *name = get_short_name (paste->clip, &each->lord);

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const guint slot = (each->piece.index + i) % SOL_N_LORDS;
      const SolLord *lord = &paste->scenario->lords[slot];

      if (lord->record.title == each->lord.record.title
          && (*name == '\0' ? lord->name[0] == '\0' && lord->record.word == each->lord.record.word
                            : g_str_equal (sol_lord_short_name (paste->scenario, slot).text, name)))
        return (int) slot;
    }
  return -1;
}

/* A newcomer is named after a domain of his name if there is one, and else has it as his own. */
static void
name_newcomer (const Paste *paste, SolLord *lord, const SolLord *model)
{
  const guint8 word = model->record.word;
  int domain = -1;

  if (model->name[0] == '\0' && word < SOL_N_DOMAINS)
    domain = find_domain (paste->scenario, &paste->clip->domains[word], word);
  SOL_TEXT_SET (lord->name, domain < 0 ? get_short_name (paste->clip, model) : "");
  SOL_TEXT_SET (lord->id, "");
  lord->record.word = domain < 0 ? word : (guint8) domain;
  lord->will = (SolWill){ 0 };
}

static bool
paste_lord (Paste *paste, const SolClipPiece *each, SolCell at, GError **error)
{
  const int namesake = find_namesake (paste, each);
  const int slot = namesake >= 0 ? namesake : sol_armies_add_lord (paste->scenario, at, NULL);
  SolLordRecord record = each->lord.record;
  SolLord *lord;

  if (slot < 0)
    {
      g_set_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_FULL,
                   _ ("All %d lords are in play. Leave out the lords to paste the rest."),
                   SOL_N_LORDS);
      return false;
    }
  lord = &paste->scenario->lords[slot];
  paste->lords[each->piece.index] = slot;
  if (namesake >= 0 && !lord->unused && !paste->summon)
    return true;

  sol_armies_use_lord (paste->scenario, (guint) slot, at);
  record.at = at;
  record.word = lord->record.word;
  if (slot != each->piece.index)
    record.command = lord->record.command;
  lord->record = record;
  if (namesake < 0)
    name_newcomer (paste, lord, &each->lord);
  return true;
}

/* ---- Places and regiments ---- */

/* A stronghold goes back to its own slot, and so to its role, if that is free or was taken only by
 * this paste. */
static int
reclaim_slot (Paste *paste, guint slot, guint own)
{
  if (paste->before->places[own].used || paste->before->places[slot].used)
    return (int) slot;
  sol_scenario_swap_places (paste->scenario, slot, own);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (paste->places[i] == (int) own)
      paste->places[i] = (int) slot;
  return (int) own;
}

static bool
paste_place (Paste *paste, const SolClipPiece *each, SolCell at, GError **error)
{
  const bool manned = sol_piece_is_stronghold (each->piece);
  int slot = manned ? sol_armies_add_garrison (paste->scenario, at, error)
                    : sol_armies_add_waypoint (paste->scenario, at, NULL);

  if (slot < 0 && !manned)
    g_set_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_FULL,
                 _ ("The game holds only %d waypoints. Leave out the routes to paste the rest."),
                 SOL_N_WAYPOINTS);
  if (slot < 0)
    return false;
  if (manned)
    {
      slot = reclaim_slot (paste, (guint) slot, each->piece.index);
      paste->scenario->places[slot].race = each->place.race;
      paste->scenario->places[slot].riders = each->place.riders;
      paste->scenario->places[slot].size = each->place.size;
    }
  paste->places[each->piece.index] = slot;
  return true;
}

/* A link to a place that was left behind is dropped. */
static void
paste_links (Paste *paste, const SolClipPiece *each)
{
  const int from = paste->places[each->piece.index];
  const int left = paste->places[each->place.left], right = paste->places[each->place.right];

  if (from < 0 || MAX (left, right) < 0)
    return;
  sol_route_set_link (paste->scenario, (guint) from, SOL_FORK_LEFT,
                      (guint) (left < 0 ? right : left));
  sol_route_set_link (paste->scenario, (guint) from, SOL_FORK_RIGHT,
                      (guint) (right < 0 ? left : right));
}

/* A target that came along is followed to its new slot; any other keeps its number. */
static bool
paste_regiment (Paste *paste, const SolClipPiece *each, SolCell at, GError **error)
{
  SolRegiment regiment = each->regiment;
  const int target =
      (regiment.order == SOL_ORDER_HUNT ? paste->lords : paste->places)[regiment.target];

  regiment.at = at;
  sol_regiment_set_order (paste->scenario, &regiment, regiment.order,
                          target < 0 ? regiment.target : target);
  if (sol_armies_add_regiment (paste->scenario, &regiment, NULL) >= 0)
    return true;
  g_set_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_FULL,
               _ ("The game holds only %d regiments. Leave them out to paste the rest."),
               SOL_N_REGIMENTS);
  return false;
}

static bool
paste_piece (Paste *paste, const SolClipPiece *each, GError **error)
{
  const SolCell at = sol_spot_cell (paste->spot, each->x, each->y);
  const SolCellSet *within = &paste->limits->within;

  if (!sol_parts_unlocked (sol_piece_part (each->piece), paste->limits->locked)
      || !(sol_cell_set_is_empty (within) ? sol_cell_is_on_map (at)
                                          : sol_cell_set_has (within, at)))
    return true;
  switch (each->piece.kind)
    {
    case SOL_PIECE_LORD:
      return paste_lord (paste, each, at, error);
    case SOL_PIECE_PLACE:
      return paste_place (paste, each, at, error);
    case SOL_PIECE_REGIMENT:
      return paste_regiment (paste, each, at, error);
    default:
      return true;
    }
}

bool
sol_clip_paste (const SolClip *clip, SolScenario *scenario, SolSpot spot, const SolLimits *limits,
                bool summon, GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (scenario);
  Paste paste = { .clip = clip,
                  .before = scenario,
                  .scenario = draft,
                  .spot = spot,
                  .limits = limits,
                  .summon = summon };

  memset (paste.domains, -1, sizeof paste.domains);
  memset (paste.lords, -1, sizeof paste.lords);
  memset (paste.places, -1, sizeof paste.places);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (!paste_layer (&paste, layer, error))
      return false;
  /* Pieces are in order of kind, so regiments find their lords and places there. */
  for (guint i = 0; i < clip->n_pieces; i++)
    if (!paste_piece (&paste, &clip->pieces[i], error))
      return false;
  if (clip->parts & ~limits->locked & SOL_PART_ROUTES)
    for (guint i = 0; i < clip->n_pieces; i++)
      if (clip->pieces[i].piece.kind == SOL_PIECE_PLACE)
        paste_links (&paste, &clip->pieces[i]);
  *scenario = *draft;
  return true;
}
