/* Sets out the land, banners and figures of a view in perspective. */
#include "editor/draw/scene.h"

#include "engine/playtest/sight.h"

#include <math.h>

/* The eye is this many cells behind the middle of its own, which keeps far things large enough. */
#define SETBACK 0.45
#define FIGURE_FEET 61.5

enum
{
  MAX_IN_VIEW = (2 * SOL_VIEW_DEPTH + 1) * (2 * SOL_VIEW_DEPTH + 1),
  MAX_FIGURES = 9,
  N_VARIANTS = 3,
};

/* A cell as the eye sees it. */
typedef struct
{
  int x, y;
  double ahead, aside; /* in cells; `aside` is to the right */
} Spot;

/* The side of a terrain's picture, in cells. */
static const double spans[SOL_N_TERRAINS] = {
  [SOL_TERRAIN_MOUNTAINS] = 1.9, [SOL_TERRAIN_CITADEL] = 0.86, [SOL_TERRAIN_FOREST] = 1.65,
  [SOL_TERRAIN_HENGE] = 0.66,    [SOL_TERRAIN_TOWER] = 0.8,    [SOL_TERRAIN_VILLAGE] = 0.7,
  [SOL_TERRAIN_DOWNS] = 1.6,     [SOL_TERRAIN_KEEP] = 0.7,     [SOL_TERRAIN_SNOWHALL] = 0.56,
  [SOL_TERRAIN_LAKE] = 1.05,     [SOL_TERRAIN_WASTES] = 1.5,   [SOL_TERRAIN_RUIN] = 0.62,
  [SOL_TERRAIN_LITH] = 0.56,     [SOL_TERRAIN_CAVERN] = 0.66,  [SOL_TERRAIN_ARMY] = 1.1,
  [SOL_TERRAIN_PLAINS] = 1.1,
};

static SolPoint
heading_of (SolDirection facing)
{
  double length = facing & 1 ? G_SQRT2 : 1;

  return (SolPoint){ sol_direction_dx (facing) / length, sol_direction_dy (facing) / length };
}

/* How large things look at a distance, if they are 1 at one step. */
static double
nearness (double ahead)
{
  return (1 + SETBACK) / (ahead + SETBACK);
}

static SolCell
cell_of (const Spot *spot)
{
  return sol_is_on_map (spot->x, spot->y) ? sol_cell (spot->x, spot->y) : SOL_NOWHERE;
}

static bool
is_misty (const SolScenario *scenario, SolCell cell)
{
  return scenario->rules.revenge && sol_scenario_get (scenario, SOL_LAYER_MIST, cell);
}

static int
further_first (const void *a, const void *b)
{
  const Spot *p = a, *q = b;
  double difference =
      (q->ahead - p->ahead) * 100 + fabs (q->aside) - fabs (p->aside) + (q->aside - p->aside) / 100;

  return (difference > 0) - (difference < 0);
}

static guint
find_spots (const SolScenario *scenario, const SolView *view, Spot spots[MAX_IN_VIEW])
{
  SolPoint forward = heading_of (view->facing);
  SolCellSet mist = { 0 };
  guint n = 0;

  if (scenario->rules.revenge)
    sol_scenario_find (scenario, SOL_LAYER_MIST, 1, &mist);
  for (int dy = -SOL_VIEW_DEPTH; dy <= SOL_VIEW_DEPTH; dy++)
    for (int dx = -SOL_VIEW_DEPTH; dx <= SOL_VIEW_DEPTH; dx++)
      {
        Spot spot = { view->from.x + dx, view->from.y + dy, dx * forward.x + dy * forward.y,
                      dy * forward.x - dx * forward.y };

        if (spot.ahead > 0.5 && spot.ahead < SOL_VIEW_DEPTH + 0.5
            && !sol_is_behind_mist (&mist, view->from, dx, dy))
          spots[n++] = spot;
      }
  qsort (spots, n, sizeof (Spot), further_first);
  return n;
}

/* Stands an icon on a spot. `span`, `aside` and `lift` are in cells. */
static void
add_prop (SolScene *scene, const Spot *spot, const SolIcon *icon, double span, double aside,
          double lift, bool figure)
{
  double near = nearness (spot->ahead), cell = scene->unit * MIN (near, 1.12);
  double size = span * cell;
  /* The two cells that flank a diagonal step stand back, so as not to hide the cell ahead. */
  double x =
      scene->width / 2 + spot->aside * scene->unit * near * (near > 1 ? 1.3 : 1) + aside * cell;
  double feet = scene->horizon + scene->drop * near - lift * cell;

  if (scene->n_props == SOL_SCENE_CAPACITY || x + size / 2 < 0 || x - size / 2 > scene->width)
    return;
  scene->props[scene->n_props++] = (SolProp){
    .icon = icon,
    .cell = cell_of (spot),
    .centre = { x, feet - size * ((figure ? FIGURE_FEET : SOL_ICON_FEET) / SOL_ICON_SIDE - 0.5) },
    .size = size,
    .distance = (guint8) MIN (spot->ahead + 0.3, SOL_VIEW_DEPTH),
    .figure = figure,
  };
}

/* A forest's picture is the slowest to draw, and beyond the nearest trees one is as good as
 * another: there a whole rank shares it. */
static guint
variant_of (const Spot *spot, SolTerrain terrain)
{
  if (terrain == SOL_TERRAIN_FOREST && spot->ahead > 1.7)
    return (guint) (spot->ahead * 1.5) % N_VARIANTS;
  return sol_scatter (spot->x, spot->y, 8) % N_VARIANTS;
}

static void
add_terrain (SolScene *scene, const Spot *spot, SolTerrain terrain)
{
  const char *id = terrain == SOL_TERRAIN_PLAINS ? "drift" : sol_terrains[terrain].id;
  const SolIcon *icon = sol_icon_find ("view/%s-%u", id, 1 + variant_of (spot, terrain));
  double stray = sol_terrains[terrain].plural || terrain == SOL_TERRAIN_FOREST
                     ? 0.1 * sol_jitter (spot->x, spot->y, 9)
                     : 0;

  if (icon == NULL)
    icon = sol_icon_find ("view/%s", id);
  add_prop (scene, spot, icon != NULL ? icon : sol_icon_terrain (terrain), spans[terrain], stray, 0,
            false);
}

static bool
is_abroad (const SolScenario *scenario, guint lord, SolCell cell)
{
  const SolLordRecord *record = &scenario->lords[lord].record;

  return sol_cell_equal (record->at, cell) && !scenario->lords[lord].unused && record->life > 0
         && !record->hidden;
}

typedef struct
{
  bool present[SOL_N_GARRISON_RACES][SOL_N_ARMS];
} Hosts;

static Hosts
muster (const SolScenario *scenario, SolCell cell)
{
  Hosts hosts = { 0 };

  for (const SolRegiment *r = scenario->regiments; r < scenario->regiments + SOL_N_REGIMENTS; r++)
    if (r->size > 0 && sol_cell_equal (r->at, cell))
      hosts.present[SOL_RACE_DOOMDARK][r->riders ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS] = true;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    for (int arm = 0; arm < SOL_N_ARMS && is_abroad (scenario, i, cell); arm++)
      {
        const SolLordRecord *lord = &scenario->lords[i].record;
        bool own_banner = lord->race == SOL_RACE_FEY || lord->race == SOL_RACE_TARG;
        guint side = own_banner ? lord->race : SOL_RACE_FREE;

        if (scenario->rules.revenge && scenario->lords[i].will.dark)
          side = SOL_RACE_DOOMDARK;
        hosts.present[side][arm] |= lord->armies[arm].size > 0;
      }
  return hosts;
}

/* As in the game, an army shows from afar only on open plains, and by its banners. */
static void
add_banners (SolScene *scene, const Spot *spot, const Hosts *hosts)
{
  double aside = 0;

  for (SolRace side = 0; side < SOL_N_GARRISON_RACES; side++)
    {
      const bool *present = hosts->present[side];
      const SolIcon *men =
          sol_icon_army (side, present[SOL_ARM_RIDERS] ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS);

      if (!present[SOL_ARM_RIDERS] && !present[SOL_ARM_WARRIORS])
        continue;
      for (int i = -1; i <= 1; i++)
        add_prop (scene, spot, sol_icon_banner (side), 0.3, aside + i * 0.24 + 0.04,
                  i == 0 ? 0.05 : 0.01, true);
      for (int i = -3; i <= 3; i += 2)
        add_prop (scene, spot, men, 0.2, aside + i * 0.09, 0, true);
      aside = aside > 0 ? -aside : 0.1 - aside;
    }
}

static void
add_garrison (SolScene *scene, const SolScenario *scenario, const Spot *spot, SolTerrain terrain)
{
  int place = sol_scenario_stronghold_at (scenario, cell_of (spot));
  bool citadel = terrain == SOL_TERRAIN_CITADEL;

  if (place >= 0)
    add_prop (scene, spot, sol_icon_banner (scenario->places[place].race), 0.2,
              citadel ? 0.335 : 0.03, citadel ? 0.29 : 0.4, true);
}

static void
add_spot (SolScene *scene, const SolScenario *scenario, const Spot *spot, bool next)
{
  SolCell cell = cell_of (spot);
  SolTerrain terrain = sol_scenario_terrain (scenario, cell);

  if (is_misty (scenario, cell) && !next)
    {
      add_prop (scene, spot, sol_icon_find ("view/mist"), 1.6, 0, 0, false);
      return;
    }
  if (sol_terrain_is_stronghold (terrain))
    add_garrison (scene, scenario, spot, terrain);
  if (is_misty (scenario, cell))
    add_prop (scene, spot, sol_icon_find ("view/mist"), 1.6, 0, 0, false);
  add_terrain (scene, spot, terrain);
  if (terrain == SOL_TERRAIN_PLAINS)
    {
      Hosts hosts = muster (scenario, cell);

      add_banners (scene, spot, &hosts);
    }
}

/* Lords first, so that they are the last to be left out of a crowd. */
static guint
list_figures (const SolScenario *scenario, SolCell cell, const SolIcon *figures[MAX_FIGURES])
{
  SolObject object = sol_scenario_get (scenario, SOL_LAYER_OBJECT, cell);
  Hosts hosts = muster (scenario, cell);
  int place = sol_scenario_stronghold_at (scenario, cell);
  guint n = 0;

  if (place >= 0 && scenario->places[place].race == SOL_RACE_DOOMDARK
      && scenario->places[place].size > 0)
    hosts.present[SOL_RACE_DOOMDARK]
                 [scenario->places[place].riders ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS] = true;
  for (guint i = 0; i < SOL_N_LORDS && n < MAX_FIGURES - 3; i++)
    if (is_abroad (scenario, i, cell))
      figures[n++] =
          sol_icon_race (scenario->lords[i].record.race, scenario->lords[i].record.horse);
  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    if (hosts.present[SOL_RACE_DOOMDARK][arm])
      figures[n++] = sol_icon_army (SOL_RACE_DOOMDARK, arm);
  if (sol_object_is_beast (object) || object == SOL_OBJECT_WILD_HORSES)
    for (int i = 0; i < 3 && n < MAX_FIGURES; i++)
      figures[n++] = sol_icon_object (object);
  return n;
}

/* Whoever is on the cell ahead comes out to meet the eye, in a row from the middle outwards. */
static void
add_figures (SolScene *scene, const SolScenario *scenario, SolCell cell)
{
  const SolIcon *figures[MAX_FIGURES];
  guint n = sol_cell_is_on_map (cell) ? list_figures (scenario, cell, figures) : 0;
  Spot spot = { cell.x, cell.y, 0.64, 0 };
  double step = MIN (0.3, scene->width / scene->unit / 1.12 / (n + 0.6));

  for (guint i = n; i-- > 0;)
    {
      int rank = (int) (i + 1) / 2 * (i % 2 ? 1 : -1);
      bool mounted = figures[i]->right - figures[i]->left > 48;

      add_prop (scene, &spot, figures[i], mounted ? 0.35 : 0.3, (rank - (n % 2 ? 0 : 0.5)) * step,
                abs (rank) * 0.008, true);
    }
}

void
sol_scene_build (SolScene *scene, const SolScenario *scenario, const SolView *view)
{
  Spot spots[MAX_IN_VIEW];
  guint n = find_spots (scenario, view, spots);
  SolCell ahead = sol_cell_step (view->from, view->facing);

  scene->width = MAX (view->width, 1);
  scene->unit = MAX (MIN (view->width * 0.7, view->height * 0.82), 1);
  scene->drop = scene->unit * 0.27;
  scene->horizon = round (view->height - scene->drop * 1.46);
  scene->n_props = 0;
  for (const Spot *spot = spots; spot < spots + n; spot++)
    add_spot (scene, scenario, spot,
              MAX (abs (spot->x - view->from.x), abs (spot->y - view->from.y)) == 1);
  add_figures (scene, scenario, ahead);
}

static bool
ground_at (const SolScene *scene, const SolView *view, double x, double y, SolCell *cell)
{
  SolPoint forward = heading_of (view->facing);
  double near = (y - scene->horizon) / scene->drop;

  if (near < nearness (SOL_VIEW_DEPTH + 0.5))
    return false;

  double ahead = (1 + SETBACK) / near - SETBACK;
  double aside = (x - scene->width / 2) / scene->unit / near;
  Spot spot = { .x = view->from.x + (int) round (ahead * forward.x - aside * forward.y),
                .y = view->from.y + (int) round (ahead * forward.y + aside * forward.x) };

  *cell = cell_of (&spot);
  if (sol_cell_equal (*cell, view->from))
    *cell = sol_cell_step (view->from, view->facing);
  return sol_cell_is_on_map (*cell);
}

bool
sol_landscape_cell_at (const SolScenario *scenario, const SolView *view, double x, double y,
                       SolCell *cell)
{
  SolScene scene;

  sol_scene_build (&scene, scenario, view);
  for (guint i = scene.n_props; i-- > 0;)
    {
      const SolProp *prop = &scene.props[i];

      if (sol_icon_covers (prop->icon, ((x - prop->centre.x) / prop->size + 0.5) * SOL_ICON_SIDE,
                           ((y - prop->centre.y) / prop->size + 0.5) * SOL_ICON_SIDE))
        {
          *cell = prop->cell;
          return sol_cell_is_on_map (*cell);
        }
    }
  return ground_at (&scene, view, x, y, cell);
}
