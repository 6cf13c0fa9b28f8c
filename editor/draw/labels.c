/* Finds room for the names of domains, lords and places, such that none covers another. Where a
 * label goes depends on the zoom but never on the pan. */
#include "editor/draw/painter.h"
#include "engine/world/names.h"

#include <math.h>
#include <string.h>

/* Pixels to a cell from which these are named. */
#define LORDS_FROM 26.0
#define STRONGHOLDS_FROM 30.0
#define FEATURES_FROM 44.0

/* From further off, a domain's name matters more than a keep under it. */
#define KEEPS_CLEAR_FROM 16.0

enum
{
  SMALL_DOMAIN = 4, /* cells: up to this, a domain is a single place and not a region */
  MAX_NAMED = 4,    /* lords of a stack */
  MAX_BOXES = 2 * SOL_N_CELLS,
};

typedef struct
{
  SolPoint centre, half;
} Box;

/* In device pixels. */
typedef struct
{
  const SolPainter *painter;
  guint n_boxes;
  double tallest; /* of the boxes' halves */
  Box boxes[MAX_BOXES];

  /* A list for each row of the map of the boxes that are centred on it, counted from 1. */
  guint16 first[SOL_HEIGHT], next[MAX_BOXES];
} Page;

/* How well a name would sit on a cell: amid its own domain, and clear of buildings. */
static int
rate_anchor (const SolChart *chart, int x, int y, guint8 domain)
{
  int score = 0;

  for (int v = y - 1; v <= y + 1; v++)
    for (int u = x - 2; u <= x + 2; u++)
      {
        SolTerrain terrain = sol_chart_get (chart, SOL_LAYER_TERRAIN, u, v);

        if (sol_chart_get (chart, SOL_LAYER_DOMAIN, u, v) == domain)
          score += v == y ? 8 : 4;
        if (v >= y && sol_terrain_is_feature (terrain))
          score -= v == y ? 14 : 5;
        else if (v == y && terrain == SOL_TERRAIN_PLAINS)
          score += 2;
      }
  return score;
}

static void
offer_anchor (SolDomainSite *site, double scores[SOL_N_ANCHORS], SolCell cell, double score)
{
  guint i = site->n_anchors;

  if (i == SOL_N_ANCHORS && score <= scores[--i])
    return;
  site->n_anchors = i + 1;
  for (; i > 0 && scores[i - 1] < score; i--)
    {
      scores[i] = scores[i - 1];
      site->anchors[i] = site->anchors[i - 1];
    }
  scores[i] = score;
  site->anchors[i] = cell;
}

void
sol_labels_survey (SolChart *chart)
{
  const guint8 *domains = chart->layers[SOL_LAYER_DOMAIN];
  double scores[SOL_N_DOMAINS][SOL_N_ANCHORS] = { 0 };
  SolPoint sums[SOL_N_DOMAINS] = { 0 };

  memset (chart->sites, 0, sizeof chart->sites);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      chart->sites[domains[i]].n_cells++;
      sums[domains[i]].x += sol_cell_from_index (i).x;
      sums[domains[i]].y += sol_cell_from_index (i).y;
    }
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      SolCell cell = sol_cell_from_index (i);
      guint8 domain = domains[i];
      SolDomainSite *site = &chart->sites[domain];
      double astray = fabs (cell.x - sums[domain].x / site->n_cells)
                      + fabs (cell.y - sums[domain].y / site->n_cells);

      if (domain != 0)
        offer_anchor (site, scores[domain], cell,
                      rate_anchor (chart, cell.x, cell.y, domain) - 3 * astray);
    }
}

static int
row_at (const Page *page, double y)
{
  double row = (y - page->painter->device.y) / page->painter->device.cell;

  return (int) CLAMP (row, 0, SOL_HEIGHT - 1);
}

static void
reserve (Page *page, Box box)
{
  guint16 *first = &page->first[row_at (page, box.centre.y)];

  if (page->n_boxes == MAX_BOXES)
    return;
  page->tallest = MAX (page->tallest, box.half.y);
  page->boxes[page->n_boxes] = box;
  page->next[page->n_boxes++] = *first;
  *first = (guint16) page->n_boxes;
}

static bool
is_free (const Page *page, Box box)
{
  double reach = box.half.y + page->tallest;
  int last = row_at (page, box.centre.y + reach);

  for (int row = row_at (page, box.centre.y - reach); row <= last; row++)
    for (guint i = page->first[row]; i != 0; i = page->next[i - 1])
      {
        const Box *other = &page->boxes[i - 1];

        if (fabs (other->centre.x - box.centre.x) + 0.001 < other->half.x + box.half.x
            && fabs (other->centre.y - box.centre.y) + 0.001 < other->half.y + box.half.y)
          return false;
      }
  return true;
}

/* Takes the box if it is free and on the sheet. */
static bool
claim (Page *page, Box box)
{
  const SolViewport *device = &page->painter->device;
  SolPoint reach = { device->cell * SOL_WIDTH / 2, device->cell * SOL_HEIGHT / 2 };
  double rim = device->cell * SOL_SHEET_RIM + 2 * page->painter->pixel;

  if (fabs (box.centre.x - device->x - reach.x) + box.half.x > reach.x + rim
      || fabs (box.centre.y - device->y - reach.y) + box.half.y / 2 > reach.y + rim
      || page->n_boxes == MAX_BOXES || !is_free (page, box))
    return false;
  reserve (page, box);
  return true;
}

static SolPen
make_pen (const SolPainter *painter, SolFace face, double size, SolColour colour)
{
  return (SolPen){ face, sol_size_step (size, 4) * painter->pixel, colour,
                   painter->chart->theme->paper };
}

/* How far something reaches from its middle, in device pixels. */
typedef struct
{
  double below, above, aside;
} Reach;

/* Writes a name under something, or else over or beside it. Its width is judged by its length,
 * since shaping the hundreds that are out of sight would take longer than a frame. */
static void
label_point (Page *page, const char *text, const SolPen *pen, SolPoint point, Reach reach)
{
  Box box = { .half = { (double) g_utf8_strlen (text, -1) * pen->size * 0.21 + pen->size * 0.25,
                        pen->size * 0.5 } };
  const SolPoint offsets[] = { { 0, reach.below + box.half.y },
                               { 0, -reach.above - box.half.y },
                               { reach.aside + box.half.x, 0 },
                               { -reach.aside - box.half.x, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      box.centre = (SolPoint){ point.x + offsets[i].x, point.y + offsets[i].y };
      if (!claim (page, box))
        continue;
      if (sol_canvas_shows (page->painter->canvas, box.centre, box.half.x * 2))
        sol_canvas_label (page->painter->canvas, text, pen, box.centre);
      return;
    }
}

static void
label_place (Page *page, const char *text, SolCell cell)
{
  const SolPainter *painter = page->painter;
  SolPen pen = make_pen (painter, SOL_FACE_ITALIC, MIN (10.5 + painter->logical->cell * 0.1, 22),
                         painter->chart->theme->faint_text);
  SolTerrain terrain = sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, cell.x, cell.y);
  bool tall = sol_terrain_is_stronghold (terrain) || terrain == SOL_TERRAIN_TOWER;
  double side = painter->device.cell;
  Reach reach = { .below = side * 0.52 + (painter->logical->cell < LORDS_FROM) * pen.size * 0.4,
                  .above = side * (tall ? 0.95 : 0.55),
                  .aside = side * (terrain == SOL_TERRAIN_CITADEL ? 0.8 : 0.55) };

  label_point (page, text, &pen, sol_viewport_centre (&painter->device, cell), reach);
}

static void
label_region (Page *page, const char *text, const SolDomainSite *site)
{
  static const double nudges[] = { 0, 0.6, -0.6, 1.2 }; /* downwards, in ems */
  const SolPainter *painter = page->painter;
  double size = MIN (6.5 + painter->logical->cell * 0.46, 40) * (site->n_cells > 90 ? 1.19 : 1);
  SolPen pen = make_pen (painter, SOL_FACE_CAPITALS, size, painter->chart->theme->text);
  SolPoint extent = sol_sprites_measure (painter->canvas->sprites, text, &pen);

  for (guint i = 0; i < site->n_anchors * G_N_ELEMENTS (nudges); i++)
    {
      Box box = { sol_viewport_centre (&painter->device, site->anchors[i % site->n_anchors]),
                  { extent.x / 2 + pen.size * 0.2, pen.size * 0.5 } };

      box.centre.y += nudges[i / site->n_anchors] * pen.size;
      if (claim (page, box))
        {
          sol_canvas_label (painter->canvas, text, &pen, box.centre);
          return;
        }
    }
}

static bool
names_place (const SolPainter *painter, SolCell cell)
{
  SolTerrain terrain = sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, cell.x, cell.y);

  return sol_terrain_is_feature (terrain)
         && painter->logical->cell
                >= (sol_terrain_is_stronghold (terrain) ? STRONGHOLDS_FROM : FEATURES_FROM)
         && !sol_scenario_get (painter->scenario, SOL_LAYER_SEPARATOR, cell)
         && sol_scenario_get (painter->scenario, SOL_LAYER_DOMAIN, cell) != 0;
}

static int
larger_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const SolDomainSite *sites = data;

  return (int) sites[*(const guint8 *) b].n_cells - (int) sites[*(const guint8 *) a].n_cells;
}

static void
label_domains (Page *page)
{
  const SolPainter *painter = page->painter;
  const SolDomainSite *sites = painter->chart->sites;
  guint8 order[SOL_N_DOMAINS - 1];

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    order[i] = (guint8) (i + 1);
  g_qsort_with_data (order, G_N_ELEMENTS (order), 1, larger_first, (gpointer) sites);
  for (guint i = 0; i < G_N_ELEMENTS (order) && sites[order[i]].n_cells > 0; i++)
    {
      const SolDomainSite *site = &sites[order[i]];
      SolPhrase name = sol_phrase_capitalise (sol_domain_name (painter->scenario, order[i]));

      if (site->n_cells > SMALL_DOMAIN)
        label_region (page, name.text, site);
      else if (!names_place (painter, site->anchors[0]))
        label_place (page, name.text, site->anchors[0]);
    }
}

static void
label_places (Page *page, bool strongholds)
{
  const SolPainter *painter = page->painter;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      SolCell cell = sol_cell_from_index (i);

      if (sol_terrain_is_stronghold (painter->chart->layers[SOL_LAYER_TERRAIN][i]) == strongholds
          && names_place (painter, cell))
        {
          SolPhrase name = sol_place_name (painter->scenario, cell);

          label_place (page, name.text + (g_str_has_prefix (name.text, "the ") ? 4 : 0), cell);
        }
    }
}

/* One label names a stack of lords in their order, from its first token. */
static void
label_lords (Page *page, const SolTokens *tokens, const SolToken *first)
{
  const SolPainter *painter = page->painter;
  SolPen pen = make_pen (painter, SOL_FACE_ROMAN, MIN (11 + painter->logical->cell * 0.08, 20),
                         painter->chart->theme->lord_text);
  SolPoint top = sol_painter_point (painter, first->centre), bottom = top;
  double size = first->size * painter->pixel;
  g_autoptr (GString) names = g_string_new (NULL);

  for (const SolToken *token = first; token < tokens->items + tokens->length; token++)
    if (sol_cell_equal (token->cell, first->cell))
      {
        bottom.y = sol_painter_point (painter, token->centre).y;
        if (token->rank < MAX_NAMED)
          sol_list_append (names, ", ",
                           sol_lord_short_name (painter->scenario, token->piece.index).text);
      }
  if (first->stack > MAX_NAMED)
    g_string_append_printf (names, " +%d", first->stack - MAX_NAMED);
  bottom.x = sol_viewport_centre (&painter->device, first->cell).x;
  label_point (
      page, names->str, &pen, bottom,
      (Reach){ size * 0.55, bottom.y - top.y + size * 1.6, bottom.x - top.x + size * 0.7 });
}

/* Labels keep off the pieces, and off the citadels and, close up, the keeps. */
static void
reserve_pieces (Page *page, const SolTokens *tokens)
{
  const SolPainter *painter = page->painter;

  for (const SolToken *token = tokens->items; token < tokens->items + tokens->length; token++)
    {
      double half = token->size * painter->pixel * 0.36;

      if (token->piece.kind != SOL_PIECE_PLACE || painter->logical->cell >= KEEPS_CLEAR_FROM
          || sol_scenario_terrain (painter->scenario, token->cell) == SOL_TERRAIN_CITADEL)
        reserve (page, (Box){ sol_painter_point (painter, token->centre), { half, half } });
    }
}

static void
reserve_features (Page *page)
{
  const SolPainter *painter = page->painter;
  const SolPoint half = { painter->device.cell * 0.35, painter->device.cell * 0.3 };

  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (sol_terrain_is_feature (painter->chart->layers[SOL_LAYER_TERRAIN][i]))
      reserve (page,
               (Box){ sol_viewport_centre (&painter->device, sol_cell_from_index (i)), half });
}

/* What has fewest spots to choose from goes first. */
void
sol_paint_labels (const SolPainter *painter, const SolTokens *tokens)
{
  g_autofree Page *page = g_new0 (Page, 1);
  double cell = painter->logical->cell;

  page->painter = painter;
  reserve_pieces (page, tokens);
  if (cell >= FEATURES_FROM)
    reserve_features (page);
  for (guint i = 0; i < tokens->length && cell >= LORDS_FROM; i++)
    if (tokens->items[i].piece.kind == SOL_PIECE_LORD && tokens->items[i].rank == 0)
      label_lords (page, tokens, &tokens->items[i]);
  if (cell >= STRONGHOLDS_FROM)
    label_places (page, true);
  label_domains (page);
  if (cell >= FEATURES_FROM)
    label_places (page, false);
}
