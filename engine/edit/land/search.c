/* Finding a cell, lord, place or domain by what an author types. */
#include "engine/edit/land/search.h"

#include "engine/edit/armies/pieces.h"

typedef struct
{
  const SolScenario *scenario;
  const char *text;
  SolFound *found;
  guint count, limit;
} Search;

static SolFound *
add (Search *search, SolFoundKind kind, SolPhrase name, SolCell cell)
{
  SolFound *found = &search->found[search->count++];

  *found = (SolFound){ .kind = kind, .name = sol_phrase_capitalise (name), .cell = cell };
  sol_cell_set_add (&found->cells, cell);
  return found;
}

static bool
wants (const Search *search, const SolPhrase *name)
{
  return search->count < search->limit && g_str_match_string (search->text, name->text, TRUE);
}

static bool
parse_cell (const char *text, SolCell *cell)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  guint64 x, y;

  if (g_strv_length (words) != 2 || strchr (text, '-') != NULL
      || !g_ascii_string_to_unsigned (words[0], 10, 0, SOL_WIDTH - 1, &x, NULL)
      || !g_ascii_string_to_unsigned (words[1], 10, 1, SOL_HEIGHT, &y, NULL))
    return false;
  *cell = sol_cell ((int) x, (int) y);
  return true;
}

static void
search_piece (Search *search, SolPiece piece, SolCell at)
{
  const SolPhrase name = sol_piece_name (search->scenario, piece);

  if (wants (search, &name))
    add (search, piece.kind == SOL_PIECE_LORD ? SOL_FOUND_LORD : SOL_FOUND_PLACE, name, at)->piece =
        piece;
}

/* With `separator`, the strongholds that have no name of their own; without, all the others. */
static void
search_pieces (Search *search, SolPieceKind kind, bool separator)
{
  for (guint i = 0; i < sol_piece_capacity (kind); i++)
    {
      const SolPiece piece = sol_piece (kind, i);
      SolCell at;

      if (sol_scenario_locate (search->scenario, piece, &at) && sol_cell_is_on_map (at)
          && separator
                 == (sol_piece_is_stronghold (piece)
                     && sol_scenario_get (search->scenario, SOL_LAYER_SEPARATOR, at)))
        search_piece (search, piece, at);
    }
}

static void
search_domains (Search *search)
{
  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    {
      const SolPhrase name = sol_domain_name (search->scenario, domain);
      SolCell first = SOL_NOWHERE;
      SolCellSet cells;

      if (!wants (search, &name))
        continue;
      sol_scenario_find (search->scenario, SOL_LAYER_DOMAIN, (guint8) domain, &cells);
      if (sol_cell_set_next (&cells, &first))
        add (search, SOL_FOUND_DOMAIN, name, first)->cells = cells;
    }
}

/* The rest of the land, with one match for each name. Strongholds have been searched as pieces. */
static void
search_land (Search *search, bool separator)
{
  const SolScenario *scenario = search->scenario;
  SolFound *matches[SOL_N_TERRAINS][SOL_N_DOMAINS] = { { NULL } };
  bool tried[SOL_N_TERRAINS][SOL_N_DOMAINS] = { { false } };

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const SolTerrain terrain = sol_scenario_terrain (scenario, cell);
      const bool nameless = terrain == SOL_TERRAIN_WASTES && !separator;
      const guint domain = nameless ? 0 : scenario->layers[SOL_LAYER_DOMAIN][i];

      if (scenario->layers[SOL_LAYER_SEPARATOR][i] != separator
          || (sol_terrain_is_stronghold (terrain)
              && sol_scenario_stronghold_at (scenario, cell) >= 0))
        continue;
      if (!tried[terrain][domain])
        {
          const SolPhrase name = sol_place_name (scenario, cell);

          tried[terrain][domain] = true;
          if (wants (search, &name))
            matches[terrain][domain] = add (search, SOL_FOUND_PLACE, name, cell);
        }
      if (matches[terrain][domain] != NULL)
        sol_cell_set_add (&matches[terrain][domain]->cells, cell);
    }
}

guint
sol_land_search (const SolScenario *scenario, const char *text, SolFound *found, guint limit)
{
  Search search = { scenario, text, found, 0, limit };
  SolCell cell;

  if (limit > 0 && parse_cell (text, &cell))
    {
      add (&search, SOL_FOUND_CELL, sol_place_name (scenario, cell), cell);
      return search.count;
    }
  search_pieces (&search, SOL_PIECE_LORD, false);
  search_domains (&search);
  search_pieces (&search, SOL_PIECE_PLACE, false);
  search_land (&search, false);
  search_pieces (&search, SOL_PIECE_PLACE, true);
  search_land (&search, true);
  for (SolPieceKind kind = SOL_PIECE_REGIMENT; kind < SOL_N_PIECE_KINDS; kind++)
    search_pieces (&search, kind, false);
  return search.count;
}
