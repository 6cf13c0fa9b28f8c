/* Painting and erasing the land. */
#include "engine/edit/land/paint.h"

#include "engine/edit/armies/strongholds.h"
#include "engine/play/random.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (sol_land_error, sol_land_error)

static const char *
value_label (SolLayer layer, guint8 value)
{
  switch (layer)
    {
    case SOL_LAYER_TERRAIN:
      return _ (sol_terrains[value].label);
    case SOL_LAYER_OBJECT:
      return _ (sol_objects[value].label);
    case SOL_LAYER_SEPARATOR:
      return value ? _ ("Separator") : _ ("No separator");
    case SOL_LAYER_MIST:
      return value ? _ ("Mist") : _ ("Clear air");
    default:
      return _ ("No domain");
    }
}

SolPhrase
sol_layer_value_name (const SolScenario *scenario, SolLayer layer, guint8 value)
{
  SolPhrase name;

  if (layer == SOL_LAYER_DOMAIN && value != 0)
    name = sol_domain_name (scenario, value);
  else
    SOL_TEXT_SET (name.text, value_label (layer, value));
  return sol_phrase_capitalise (name);
}

static int
compare_domains (gconstpointer a, gconstpointer b, gpointer data)
{
  const SolDomain *domains = data;
  const char *first = domains[*(const guint8 *) a].name,
             *second = domains[*(const guint8 *) b].name;

  if (*first == '\0' || *second == '\0')
    return (*first == '\0') - (*second == '\0');
  return g_utf8_collate (first, second);
}

guint
sol_layer_list_values (const SolScenario *scenario, SolLayer layer,
                       guint8 values[SOL_MAX_LAYER_VALUES])
{
  static const guint8 terrains[] = {
    SOL_TERRAIN_PLAINS, SOL_TERRAIN_DOWNS,   SOL_TERRAIN_FOREST,   SOL_TERRAIN_MOUNTAINS,
    SOL_TERRAIN_WASTES, SOL_TERRAIN_LAKE,    SOL_TERRAIN_CITADEL,  SOL_TERRAIN_KEEP,
    SOL_TERRAIN_TOWER,  SOL_TERRAIN_VILLAGE, SOL_TERRAIN_SNOWHALL, SOL_TERRAIN_RUIN,
    SOL_TERRAIN_HENGE,  SOL_TERRAIN_LITH,    SOL_TERRAIN_CAVERN,
  };
  const guint count = sol_layer_n_values (layer);

  if (layer == SOL_LAYER_TERRAIN)
    {
      memcpy (values, terrains, sizeof terrains);
      return G_N_ELEMENTS (terrains);
    }
  for (guint i = 0; i < count; i++)
    values[i] = (guint8) ((i + 1) % count);
  if (layer == SOL_LAYER_DOMAIN)
    g_qsort_with_data (values, (int) count - 1, sizeof *values, compare_domains,
                       (gpointer) scenario->domains);
  return count;
}

void
sol_coat_init (SolCoat *coat, const SolCellSet *cells, guint8 value)
{
  memset (coat, SOL_UNTOUCHED, sizeof *coat);
  SOL_FOR_CELLS (cell, cells)
    coat->values[sol_cell_index (cell)] = value;
}

static guint8
draw_value (const SolScatter *scatter, guint total, SolCell cell)
{
  SolRandom random;
  guint8 value = 0;

  sol_random_seed (&random, (guint64) scatter->seed << 32 | sol_cell_index (cell));
  if (sol_random_below (&random, 100) >= scatter->density)
    return SOL_UNTOUCHED;
  for (guint left = sol_random_below (&random, total); left >= scatter->weights[value]; value++)
    left -= scatter->weights[value];
  return value;
}

void
sol_coat_init_scattered (SolCoat *coat, const SolCellSet *cells, const SolScatter *scatter,
                         SolMirror mirror)
{
  guint total = 0;

  memset (coat, SOL_UNTOUCHED, sizeof *coat);
  for (guint value = 0; value < SOL_MAX_LAYER_VALUES; value++)
    total += scatter->weights[value];
  for (SolCell cell = SOL_NOWHERE; total > 0 && sol_cell_set_next (cells, &cell);)
    coat->values[sol_cell_index (cell)] =
        draw_value (scatter, total, sol_mirror_fold (cell, mirror));
}

void
sol_limits_open_cells (const SolLimits *limits, const SolScenario *scenario, SolLayer layer,
                       SolCellSet *cells)
{
  *cells = limits->within;
  if (limits->locked & sol_layer_part (layer))
    *cells = (SolCellSet){ 0 };
  else if (sol_cell_set_is_empty (cells))
    sol_cell_set_fill (cells);
  if (layer == SOL_LAYER_TERRAIN && limits->locked & SOL_PART_STRONGHOLDS)
    for (guint i = 0; i < SOL_N_GARRISONS; i++)
      if (scenario->places[i].used)
        sol_cell_set_remove (cells, scenario->places[i].at);
}

static bool
build_strongholds (SolScenario *scenario, const SolCoat *coat, const SolCellSet *sites,
                   GError **error)
{
  const guint left = SOL_N_GARRISONS - sol_armies_count (scenario).strongholds;
  guint needed = 0;

  SOL_FOR_CELLS (cell, sites)
    needed += sol_scenario_stronghold_at (scenario, cell) < 0;
  if (left > 0 && needed > left)
    {
      g_set_error (error, SOL_LAND_ERROR, SOL_LAND_ERROR_FULL,
                   ngettext ("That needs %u garrisons, and only %u of the game’s %d is left.",
                             "That needs %u garrisons, and only %u of the game’s %d are left.",
                             left),
                   needed, left, SOL_N_GARRISONS);
      return false;
    }
  SOL_FOR_CELLS (cell, sites)
    if (!sol_armies_set_terrain (scenario, cell, coat->values[sol_cell_index (cell)], error))
      return false;
  return true;
}

/* Strongholds are built last, so that they can have the garrisons that the same coat frees. */
static bool
paint_terrain (SolScenario *scenario, const SolCoat *coat, const SolCellSet *cells, SolParts locked,
               GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (scenario);
  SolCellSet sites = { 0 };

  SOL_FOR_CELLS (cell, cells)
    if (sol_terrain_is_stronghold (coat->values[sol_cell_index (cell)]))
      sol_cell_set_add (&sites, cell);
    else
      sol_armies_set_terrain (draft, cell, coat->values[sol_cell_index (cell)], NULL);

  if (locked & SOL_PART_STRONGHOLDS && !sol_cell_set_is_empty (&sites))
    {
      g_set_error_literal (error, SOL_LAND_ERROR, SOL_LAND_ERROR_LOCKED,
                           _ ("The strongholds are locked. Unlock them in Layers to add one."));
      return false;
    }
  if (!build_strongholds (draft, coat, &sites, error))
    return false;
  *scenario = *draft;
  return true;
}

bool
sol_land_paint (SolScenario *scenario, SolLayer layer, const SolCoat *coat, const SolLimits *limits,
                GError **error)
{
  SolCellSet cells;

  if (limits->locked & sol_layer_part (layer))
    {
      g_set_error_literal (error, SOL_LAND_ERROR, SOL_LAND_ERROR_LOCKED,
                           _ ("This layer is locked. Unlock it in Layers to change it."));
      return false;
    }
  sol_limits_open_cells (limits, scenario, layer, &cells);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (coat->values[i] == SOL_UNTOUCHED || !sol_layer_allows (layer, coat->values[i]))
      sol_cell_set_remove (&cells, sol_cell_from_index (i));

  if (layer == SOL_LAYER_TERRAIN)
    return paint_terrain (scenario, coat, &cells, limits->locked, error);
  SOL_FOR_CELLS (cell, &cells)
    sol_scenario_set (scenario, layer, cell, coat->values[sol_cell_index (cell)]);
  return true;
}

bool
sol_land_fill (SolScenario *scenario, SolLayer layer, const SolCellSet *cells, guint8 value,
               const SolLimits *limits, GError **error)
{
  SolCoat coat;

  sol_coat_init (&coat, cells, value);
  return sol_land_paint (scenario, layer, &coat, limits, error);
}

SolParts
sol_piece_part (SolPiece piece)
{
  switch (piece.kind)
    {
    case SOL_PIECE_LORD:
      return SOL_PART_LORDS;
    case SOL_PIECE_PLACE:
      return sol_piece_is_stronghold (piece) ? SOL_PART_STRONGHOLDS : SOL_PART_ROUTES;
    case SOL_PIECE_REGIMENT:
      return SOL_PART_REGIMENTS;
    case SOL_PIECE_RELIC:
      return SOL_PART_OBJECTS;
    default:
      return SOL_PART_TERRAIN;
    }
}

SolParts
sol_parts_unlocked (SolParts parts, SolParts locked)
{
  if (locked & SOL_PART_TERRAIN)
    locked |= SOL_PART_STRONGHOLDS;
  return parts & ~locked;
}

static bool
has_moved (const SolScenario *before, const SolScenario *after, SolPiece piece)
{
  SolCell from = SOL_NOWHERE, to = SOL_NOWHERE;

  return sol_scenario_locate (before, piece, &from) != sol_scenario_locate (after, piece, &to)
         || !sol_cell_equal (from, to);
}

/* Renumbering the domain that he is named after changes his word, but not him. */
static bool
lord_differs (const SolScenario *before, const SolScenario *after, guint index)
{
  const SolLord *a = &before->lords[index], *b = &after->lords[index];
  SolLordRecord record = b->record;

  record.word = a->record.word;
  return memcmp (&a->record, &record, sizeof record) != 0
         || memcmp (&a->will, &b->will, sizeof a->will) != 0
         || strcmp (sol_lord_short_name (before, index).text,
                    sol_lord_short_name (after, index).text)
                != 0;
}

static bool
figures_differ (const SolScenario *before, const SolScenario *after, SolPiece piece)
{
  const guint i = piece.index;

  switch (piece.kind)
    {
    case SOL_PIECE_LORD:
      return lord_differs (before, after, i);
    case SOL_PIECE_PLACE:
      return before->places[i].race != after->places[i].race
             || before->places[i].riders != after->places[i].riders
             || before->places[i].size != after->places[i].size;
    case SOL_PIECE_REGIMENT:
      return memcmp (&before->regiments[i], &after->regiments[i], sizeof (SolRegiment)) != 0;
    case SOL_PIECE_RELIC:
      return memcmp (&before->relics[i], &after->relics[i], sizeof (SolRelic)) != 0;
    default:
      return false;
    }
}

static bool
is_rewired (const SolPlace *before, const SolPlace *after)
{
  return before->used && after->used
         && (before->left != after->left || before->right != after->right);
}

SolParts
sol_parts_changed (const SolScenario *before, const SolScenario *after)
{
  SolParts parts = 0;

  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (memcmp (before->layers[layer], after->layers[layer], sizeof before->layers[layer]) != 0)
      parts |= sol_layer_part (layer);
  if (memcmp (before->domains, after->domains, sizeof before->domains) != 0)
    parts |= SOL_PART_DOMAINS;
  for (SolPieceKind kind = SOL_PIECE_LORD; kind < SOL_N_PIECE_KINDS; kind++)
    for (guint i = 0; i < sol_piece_capacity (kind); i++)
      if (has_moved (before, after, sol_piece (kind, i))
          || figures_differ (before, after, sol_piece (kind, i)))
        parts |= sol_piece_part (sol_piece (kind, i));
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (is_rewired (&before->places[i], &after->places[i]))
      parts |= SOL_PART_ROUTES;
  /* These two travel with the terrain, but are shown and locked with the strongholds. */
  if (!sol_cell_equal (before->tower, after->tower) || !sol_cell_equal (before->lake, after->lake))
    parts |= SOL_PART_STRONGHOLDS;
  return parts;
}

void
sol_land_erase (SolScenario *scenario, const SolCellSet *cells, SolParts parts, SolParts locked)
{
  const SolLimits limits = { .locked = locked };
  SolPieceSet pieces;

  parts = sol_parts_unlocked (parts, locked);
  sol_pieces_within (scenario, cells, &pieces);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&pieces, &piece);)
    if (parts & sol_piece_part (piece))
      sol_armies_remove (scenario, piece);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (parts & sol_layer_part (layer))
      sol_land_fill (scenario, layer, cells, sol_layer_blank (layer), &limits, NULL);
}
