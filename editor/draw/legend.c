/* The key to a poster's signs: only those that its version shows. */
#include "editor/draw/legend.h"

#include "editor/draw/painter.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define ROW_HEIGHT 1.45 /* cells */

enum
{
  FEWEST_COLUMNS = 5,
  MOST_COLUMNS = 8,
  MAX_ENTRIES = 48,
};

typedef struct
{
  const SolIcon *icon; /* NULL for the arrow of a route */
  const SolTone *tone; /* NULL for an object, which lies on a disc */
  const char *text;
} Entry;

typedef struct
{
  const SolTone *tone; /* for the entries now being added */
  guint length;
  Entry entries[MAX_ENTRIES];
  char enemy[2 * SOL_LINE_SIZE];
} Legend;

static void
add (Legend *legend, bool shown, const SolIcon *icon, const char *text)
{
  if (shown && legend->length < MAX_ENTRIES)
    legend->entries[legend->length++] = (Entry){ icon, legend->tone, text };
}

static bool
has_relics (const SolScenario *scenario)
{
  for (guint i = 0; i < SOL_N_RELICS; i++)
    if (sol_scenario_locate (scenario, (SolPiece){ SOL_PIECE_RELIC, (guint8) i }, NULL))
      return true;
  return false;
}

static void
add_pieces (Legend *legend, const SolScenario *scenario, SolMapFlags flags)
{
  /* Translators: %s is the villain, such as Doomdark. */
  g_snprintf (legend->enemy, sizeof legend->enemy, _ ("Held by %s"), sol_villain_name (scenario));
  add (legend, true, sol_icon_shield (0), _ ("Lord"));
  add (legend, true, sol_icon_banner (SOL_RACE_FREE), _ ("Held by the Free"));
  add (legend, true, sol_icon_banner (SOL_RACE_FEY), _ ("Held by the Fey"));
  add (legend, true, sol_icon_banner (SOL_RACE_TARG), _ ("Held by the Targ"));
  add (legend, !(flags & SOL_MAP_NO_ENEMIES), sol_icon_banner (SOL_RACE_DOOMDARK), legend->enemy);
  add (legend, flags & SOL_MAP_REGIMENTS, sol_icon_regiment (true), _ ("Enemy riders"));
  add (legend, flags & SOL_MAP_REGIMENTS, sol_icon_regiment (false), _ ("Enemy warriors"));
  add (legend, flags & SOL_MAP_ROUTES, NULL, _ ("Route"));
  add (legend, flags & SOL_MAP_ROUTES, sol_icon_mark (SOL_MARK_WAYPOINT), _ ("Waypoint"));
  add (legend, flags & SOL_MAP_LANDMARKS, sol_icon_mark (SOL_MARK_TOWER_OF_FEAR),
       _ ("Tower of fear"));
  add (legend, flags & SOL_MAP_LANDMARKS, sol_icon_mark (SOL_MARK_CROWN_LAKE),
       _ ("The Crown’s lake"));
  add (legend, flags & SOL_MAP_RELICS && has_relics (scenario), sol_icon_mark (SOL_MARK_RELIC),
       _ ("Relic"));
}

static void
compose (Legend *legend, const SolScenario *scenario, const SolMapStyle *style)
{
  const SolTheme *theme = sol_theme (style->dark);

  legend->length = 0;
  for (SolTerrain i = 0; i < SOL_N_TERRAINS; i++)
    {
      legend->tone = sol_theme_tone (theme, i, SOL_RANGE_NEAR);
      add (legend, i != SOL_TERRAIN_ARMY, sol_icon_terrain (i), _ (sol_terrains[i].label));
    }
  add (legend,
       style->flags & SOL_MAP_MIST && memchr (scenario->layers[SOL_LAYER_MIST], 1, SOL_N_CELLS),
       sol_icon_mark (SOL_MARK_MIST), _ ("Mist"));
  legend->tone = NULL;
  for (SolObject i = SOL_OBJECT_WOLVES; i < SOL_N_OBJECTS; i++)
    add (legend, style->flags & SOL_MAP_OBJECTS, sol_icon_object (i), _ (sol_objects[i].label));
  legend->tone = &theme->piece;
  add_pieces (legend, scenario, style->flags);
}

static guint
count_gaps (const Legend *legend, guint columns)
{
  return (columns - legend->length % columns) % columns;
}

/* As many as leave the last one fullest. */
static guint
count_columns (const Legend *legend)
{
  guint best = MOST_COLUMNS;

  for (guint columns = MOST_COLUMNS; columns >= FEWEST_COLUMNS; columns--)
    if (count_gaps (legend, columns) < count_gaps (legend, best))
      best = columns;
  return best;
}

static guint
count_rows (const Legend *legend)
{
  return (legend->length - 1) / count_columns (legend) + 1;
}

double
sol_legend_height (const SolScenario *scenario, const SolMapStyle *style)
{
  Legend legend;

  compose (&legend, scenario, style);
  return count_rows (&legend) * ROW_HEIGHT;
}

static void
draw_sign (cairo_t *cr, const Entry *entry, const SolTheme *theme, SolPoint at, double cell)
{
  const double size = cell * 1.2, top = at.y - size / 2;

  if (entry->icon == NULL)
    sol_draw_arrow (&(SolCanvas){ .cr = cr }, at, (SolPoint){ at.x + size, at.y }, cell * 0.2,
                    theme->route, 1 + cell * 0.025, 0);
  else if (entry->tone != NULL)
    sol_icon_draw (cr, entry->icon, entry->tone, at.x, top, size);
  else
    {
      sol_icon_draw (cr, sol_icon_find ("map/token"), &sol_plain_tone, at.x, top, size);
      sol_icon_draw (cr, entry->icon, &sol_plain_tone, at.x + size * 0.13, top + size * 0.13,
                     size * 0.74);
    }
}

void
sol_legend_draw (cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style, double cell)
{
  const SolTheme *theme = sol_theme (style->dark);
  const SolPen pen = { .face = SOL_FACE_ROMAN, .size = cell * 0.72, .colour = theme->faint_text };
  double left, top, right, bottom;
  Legend legend;

  compose (&legend, scenario, style);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  const double column = cell * SOL_WIDTH / count_columns (&legend);
  const double inset = (column - cell * SOL_WIDTH / MOST_COLUMNS) / 2 + cell;

  for (guint i = 0; i < legend.length; i++)
    {
      div_t place = div ((int) i, (int) count_rows (&legend));
      SolPoint at = { inset + place.quot * column, (place.rem + 0.5) * ROW_HEIGHT * cell };

      if (at.y + cell < top || at.y - cell > bottom)
        continue;
      draw_sign (cr, &legend.entries[i], theme, at, cell);
      sol_write (cr, legend.entries[i].text, &pen, (SolPoint){ at.x + cell * 1.5, at.y }, 0,
                 column - cell * 1.9);
    }
}
