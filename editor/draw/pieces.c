/* Lays out, draws and hit-tests what stands on the map, and draws the routes. */
#include "editor/draw/painter.h"

#include <math.h>

#define FIGURES_FROM 44.0 /* pixels to a cell from which a lord is shown in person */

enum
{
  FAN_WIDTH = 6, /* lords in a row */
  SIZE_STEPS = 4,
};

/* Where in its cell a kind of piece stands, and how large. Each has its own corner. */
typedef struct
{
  SolPieceKind kind;
  SolMapFlags flag;
  double x, y, size; /* in cells, from the centre */
  double least;      /* pixels */
} Stance;

static const Stance stances[] = {
  { SOL_PIECE_PLACE, SOL_MAP_STRONGHOLDS, 0, 0, 0.62, 12 },
  { SOL_PIECE_TOWER, SOL_MAP_LANDMARKS, -0.4, -0.4, 0.55, 14 },
  { SOL_PIECE_LAKE, SOL_MAP_LANDMARKS, -0.4, -0.4, 0.55, 14 },
  { SOL_PIECE_RELIC, SOL_MAP_RELICS, 0.3, 0, 0.4, 9 },
  { SOL_PIECE_REGIMENT, SOL_MAP_REGIMENTS, 0.3, 0.25, 0.52, 12 },
  { SOL_PIECE_LORD, SOL_MAP_LORDS, -0.3, 0.28, 0.62, 14 },
};

static bool
is_waypoint (SolPiece piece)
{
  return piece.kind == SOL_PIECE_PLACE && piece.index >= SOL_N_GARRISONS;
}

static bool
is_enemy (const SolScenario *scenario, SolPiece piece)
{
  if (piece.kind == SOL_PIECE_LORD)
    return scenario->rules.revenge && scenario->lords[piece.index].will.dark;
  if (piece.kind == SOL_PIECE_PLACE)
    return scenario->places[piece.index].race == SOL_RACE_DOOMDARK;
  return piece.kind == SOL_PIECE_REGIMENT;
}

static bool
is_shown (const SolScenario *scenario, const SolMapStyle *style, const Stance *stance,
          SolPiece piece, SolCell *cell)
{
  if (!(style->flags & (is_waypoint (piece) ? SOL_MAP_ROUTES : stance->flag)))
    return false;
  if (style->flags & SOL_MAP_NO_ENEMIES && is_enemy (scenario, piece))
    return false;
  return sol_scenario_locate (scenario, piece, cell) && sol_style_sees (style, *cell);
}

static void
fan_out (SolToken *token)
{
  int row = token->rank / FAN_WIDTH;
  int in_row = MIN (token->stack - row * FAN_WIDTH, FAN_WIDTH);

  token->centre.x += (token->rank % FAN_WIDTH - (in_row - 1) / 2.0) * token->size * 0.76;
  token->centre.y += row * token->size * 0.8;
}

static void
lay_out_kind (SolTokens *tokens, const SolScenario *scenario, const SolMapStyle *style,
              const SolViewport *viewport, const Stance *stance)
{
  double size = MAX (stance->size * viewport->cell, MIN (stance->least, viewport->cell * 1.6));
  guint8 counts[SOL_N_CELLS] = { 0 };
  guint first = tokens->length;

  for (guint i = 0; i < sol_piece_capacity (stance->kind); i++)
    {
      SolToken token = { .piece = { stance->kind, (guint8) i } };

      if (!is_shown (scenario, style, stance, token.piece, &token.cell))
        continue;
      token.size = sol_size_step (size, SIZE_STEPS);
      token.centre = sol_viewport_centre (viewport, token.cell);
      token.centre.x += stance->x * viewport->cell;
      token.centre.y += stance->y * viewport->cell;
      token.rank = counts[sol_cell_index (token.cell)]++;
      tokens->items[tokens->length++] = token;
    }
  for (SolToken *token = &tokens->items[first]; token < tokens->items + tokens->length; token++)
    {
      token->stack = counts[sol_cell_index (token->cell)];
      if (stance->kind == SOL_PIECE_LORD)
        fan_out (token);
    }
}

void
sol_tokens_lay_out (SolTokens *tokens, const SolScenario *scenario, const SolMapStyle *style,
                    const SolViewport *viewport)
{
  tokens->length = 0;
  for (guint i = 0; i < G_N_ELEMENTS (stances); i++)
    lay_out_kind (tokens, scenario, style, viewport, &stances[i]);
}

SolPiece
sol_map_piece_at (const SolScenario *scenario, const SolMapStyle *style,
                  const SolViewport *viewport, double x, double y)
{
  SolTokens tokens;

  sol_tokens_lay_out (&tokens, scenario, style, viewport);
  for (guint i = tokens.length; i-- > 0;)
    {
      const SolToken *token = &tokens.items[i];
      SolPieceKind kind = token->piece.kind;
      double reach = (kind == SOL_PIECE_PLACE ? viewport->cell : token->size) / 2;

      if ((token->rank == 0 || kind == SOL_PIECE_LORD)
          && fabs (x - token->centre.x) <= reach * (kind == SOL_PIECE_LORD ? 0.76 : 1)
          && fabs (y - token->centre.y) <= reach)
        return token->piece;
    }
  return (SolPiece){ SOL_PIECE_NONE, 0 };
}

/* Stamps an icon on a token; the offset and size are shares of the token's size. */
static void
put (const SolPainter *painter, const SolToken *token, const SolIcon *icon, const SolTone *tone,
     double x, double y, double size)
{
  SolPoint at = { token->centre.x + x * token->size, token->centre.y + y * token->size };

  sol_canvas_icon (painter->canvas, icon, tone, sol_painter_point (painter, at),
                   size * token->size * painter->pixel);
}

static void
paint_lord (const SolPainter *painter, const SolToken *token)
{
  static const SolTone faded = { .light = { 1, 1, 1, 0.55 },
                                 .ink = { 0.2, 0.2, 0.2, 1 },
                                 .line = 1 };
  const SolLordRecord *lord = &painter->scenario->lords[token->piece.index].record;
  const SolTone *tone = lord->hidden || lord->life == 0 ? &faded : &painter->chart->theme->piece;
  const SolIcon *shield = sol_icon_shield (token->piece.index);

  if (painter->logical->cell >= FIGURES_FROM)
    {
      put (painter, token, sol_icon_race (lord->race, lord->horse != 0), tone, 0, -0.2, 1.3);
      put (painter, token, shield, tone, -0.16, 0.24, 0.6);
    }
  else
    put (painter, token, shield, tone, 0, 0, 1);
  if (lord->life == 0)
    put (painter, token, sol_icon_mark (SOL_MARK_DEAD), &sol_plain_tone, 0, 0, 0.7);
}

static void
paint_regiments (const SolPainter *painter, const SolToken *token)
{
  const SolIcon *icon = sol_icon_regiment (painter->scenario->regiments[token->piece.index].riders);
  SolPen pen = { SOL_FACE_FIGURES, MAX (token->size * 0.5, 8) * painter->pixel, SOL_RGB (0xffffff),
                 SOL_RGB (0x5c0f18) };
  SolPoint corner = { token->centre.x + token->size * 0.55, token->centre.y + token->size * 0.4 };
  char count[4];

  put (painter, token, icon, &painter->chart->theme->piece, 0, 0, 1);
  if (token->stack == 1)
    return;
  g_snprintf (count, sizeof count, "%u", token->stack);
  sol_canvas_label (painter->canvas, count, &pen, sol_painter_point (painter, corner));
}

static void
paint_place (const SolPainter *painter, const SolToken *token)
{
  double cell = painter->logical->cell / token->size;
  const SolIcon *waypoint = sol_icon_mark (SOL_MARK_WAYPOINT);
  bool built_on = sol_terrain_is_feature (
      sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, token->cell.x, token->cell.y));

  /* Where there is room, a waypoint steps aside from a lake or building. */
  if (is_waypoint (token->piece) && built_on && cell > 1.3)
    put (painter, token, waypoint, &sol_plain_tone, cell * 0.34, cell * -0.34, 0.7);
  else if (is_waypoint (token->piece))
    put (painter, token, waypoint, &sol_plain_tone, 0, 0, 1);
  else
    put (painter, token, sol_icon_banner (painter->scenario->places[token->piece.index].race),
         &painter->chart->theme->piece, 0.15 + cell * 0.2, -0.4 - cell * 0.42, 1);
}

static void
paint_token (const SolPainter *painter, const SolToken *token)
{
  static const SolMark marks[SOL_N_PIECE_KINDS] = { [SOL_PIECE_TOWER] = SOL_MARK_TOWER_OF_FEAR,
                                                    [SOL_PIECE_LAKE] = SOL_MARK_CROWN_LAKE,
                                                    [SOL_PIECE_RELIC] = SOL_MARK_RELIC };
  SolPieceKind kind = token->piece.kind;

  if (kind == SOL_PIECE_LORD)
    paint_lord (painter, token);
  else if (token->rank > 0)
    return;
  else if (kind == SOL_PIECE_PLACE)
    paint_place (painter, token);
  else if (kind == SOL_PIECE_REGIMENT)
    paint_regiments (painter, token);
  else
    put (painter, token, sol_icon_mark (marks[kind]), &painter->chart->theme->piece, 0, 0, 1);
}

void
sol_paint_pieces (const SolPainter *painter, const SolTokens *tokens)
{
  const SolPieceSet *selected = painter->style->selected;
  const SolIcon *ring = sol_icon_find ("map/ring");
  const SolToken *end = tokens->items + tokens->length;

  for (const SolToken *token = tokens->items; token < end; token++)
    if (sol_viewport_shows (painter->logical, token->centre, 3 * token->size + 8))
      paint_token (painter, token);
  for (const SolToken *token = tokens->items; token < end && selected != NULL; token++)
    if (selected->has[token->piece.kind][token->piece.index])
      put (painter, token, ring, &sol_plain_tone, 0, 0,
           token->piece.kind == SOL_PIECE_PLACE ? 2.5 : 1.6);
}

/* Whether the box round an arrow, with room for its bend, meets the canvas's area. */
static bool
shows_arrow (const SolPainter *painter, SolPoint from, SolPoint to)
{
  const cairo_rectangle_int_t *area = &painter->canvas->area;
  double room = painter->device.cell + 12 * painter->pixel;

  return MAX (from.x, to.x) + room > area->x && MIN (from.x, to.x) - room < area->x + area->width
         && MAX (from.y, to.y) + room > area->y
         && MIN (from.y, to.y) - room < area->y + area->height;
}

static void
paint_link (const SolPainter *painter, const SolPlace *place, guint target, SolColour colour)
{
  if (target >= SOL_N_PLACES)
    return;

  const SolPlace *next = &painter->scenario->places[target];
  SolPoint from = sol_viewport_centre (&painter->device, place->at);
  SolPoint to = sol_viewport_centre (&painter->device, next->at);

  if (next->used && sol_style_sees (painter->style, next->at) && shows_arrow (painter, from, to))
    sol_draw_arrow (painter->canvas, from, to, painter->device.cell, colour,
                    painter->pixel + painter->device.cell * 0.025,
                    painter->device.cell * 0.15 + 6 * painter->pixel);
}

void
sol_paint_routes (const SolPainter *painter)
{
  SolColour colour = painter->chart->theme->route;

  /* From afar the whole network is in sight, and would hide the land. */
  colour.alpha *= CLAMP (painter->logical->cell / 18, 0.6, 1);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      const SolPlace *place = &painter->scenario->places[i];

      if (!place->used || !sol_style_sees (painter->style, place->at))
        continue;
      paint_link (painter, place, place->left, colour);
      if (place->right != place->left)
        paint_link (painter, place, place->right, colour);
    }
}
