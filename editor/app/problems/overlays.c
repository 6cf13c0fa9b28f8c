/* Draws the three study overlays, working each out again only after an edit. */
#include "editor/app/problems/overlays.h"

#include <glib/gi18n-lib.h>

#include "editor/draw/bands.h"
#include "engine/study/check/reach.h"
#include "engine/world/names.h"

#define NOTE_COLOUR SOL_RGB (0x1c4f9c)
#define ARROW_COLOUR SOL_RGB (0x3584e4) /* shows on a light map and on a dark one */
#define ALARM_COLOUR SOL_RGB (0xa51d2d)
#define WASH 0.42        /* the opacity of bands that cover the whole map */
#define LABEL_REACH 10.0 /* pixels from a label's middle to its edge */
#define HALF_LETTER 3.5  /* pixels, roughly */

enum
{

  FEAR_BANDS = 8,
};

typedef struct
{
  bool known;
  guint64 revision;
} Stamp;

typedef struct
{
  guint traveller; /* the lord last picked */
  gboolean travel_was_shown;

  Stamp travel_stamp, fear_stamp, recruit_stamp;
  SolBands travel, fear;
  SolCell farthest; /* from the traveller */
  guint32 afraid;
  SolRecruitment recruits[SOL_N_LORDS];
} Studies;

static bool
is_stale (Stamp *stamp, SolWorkbench *workbench)
{
  const Stamp now = { true, sol_document_get_revision (sol_workbench_get_document (workbench)) };
  const bool stale = !stamp->known || stamp->revision != now.revision;

  *stamp = now;
  return stale;
}

static void
follow_pick (Studies *studies, SolWorkbench *workbench)
{
  const bool *picked = sol_workbench_get_picked (workbench)->has[SOL_PIECE_LORD];
  guint lord = sol_workbench_get_scenario (workbench)->lords[studies->traveller].unused
                   ? SOL_LORD_MOONPRINCE
                   : studies->traveller;

  for (guint i = 0; i < SOL_N_LORDS && !picked[lord]; i++)
    lord = picked[i] ? i : lord;
  studies->travel_stamp.known &= lord == studies->traveller;
  studies->traveller = lord;
}

static void
measure_travel (Studies *studies, const SolScenario *scenario)
{
  guint16 days[SOL_N_CELLS];
  guint farthest = 0;

  sol_reach_travel_days (scenario, studies->traveller, days);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      studies->travel.values[i] = days[i];
      farthest = days[i] > days[farthest] ? i : farthest;
    }
  studies->farthest = sol_cell_from_index (farthest);
  sol_bands_divide (&studies->travel, 1, days[farthest], SOL_MAX_BANDS);
}

/* Numbers the bands along a straight line, in the middle of its first stretch in each. */
static void
number_bands (cairo_t *cr, const SolViewport *viewport, const SolBands *bands, SolCell from,
              SolCell to)
{
  const int steps = MAX ((int) sol_cell_steps (from, to), 1);
  SolCell line[MAX (SOL_WIDTH, SOL_HEIGHT) + 1];
  guint highest = 0;

  for (int i = 0; i <= steps; i++)
    line[i] = sol_cell (from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps);
  for (int start = 0, end = 0; start <= steps; start = end)
    {
      const guint band = sol_bands_at (bands, line[start]);

      while (end <= steps && sol_bands_at (bands, line[end]) == band)
        end++;
      if (band <= highest)
        continue;

      const SolCell middle = line[(start + end) / 2];
      g_autofree char *text = g_strdup_printf ("%.0f", bands->values[sol_cell_index (middle)]);
      sol_overlay_label (cr, sol_viewport_centre (viewport, middle), text, NOTE_COLOUR);
      highest = band;
    }
}

static void
draw_travel (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  Studies *studies = data;

  follow_pick (studies, workbench);

  const SolLord *lord = &scenario->lords[studies->traveller];
  if (lord->unused || !sol_cell_is_on_map (lord->record.at))
    return;
  if (is_stale (&studies->travel_stamp, workbench))
    measure_travel (studies, scenario);

  g_autofree char *title = g_strdup_printf (
      _ ("Days of travel: %s"), sol_lord_short_name (scenario, studies->traveller).text);
  sol_bands_draw (cr, viewport, &studies->travel);
  number_bands (cr, viewport, &studies->travel, lord->record.at, studies->farthest);
  sol_overlay_ring (cr, viewport, lord->record.at, NOTE_COLOUR);
  sol_bands_draw_legend (cr, viewport, &studies->travel, title);
}

/* The heir's own cell follows another rule, and is kept from setting the scale. Frozen waste is
 * left bare, so that the coast shows. */
static void
measure_fear (Studies *studies, const SolScenario *scenario)
{
  g_autoptr (SolGame) game = sol_game_new (scenario, 0);
  guint least = G_MAXUINT16, most = 0;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const bool frozen = scenario->layers[SOL_LAYER_TERRAIN][i] == SOL_TERRAIN_WASTES;
      const guint fear = frozen ? 0 : sol_game_fear (game, sol_cell_from_index (i));

      studies->fear.values[i] = (float) fear;
      if (frozen || sol_cell_equal (sol_cell_from_index (i), game->image.lords[SOL_LORD_HEIR].at))
        continue;
      least = MIN (least, fear);
      most = MAX (most, fear);
    }
  sol_bands_divide (&studies->fear, least, most, FEAR_BANDS);
  studies->afraid = 0;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (game->image.lords[i].life != 0 && sol_game_courage (game, i) == 0)
      studies->afraid |= 1U << i;
}

/* Below the lord's cell, or above it at the foot of the view; once for each cell. */
static void
label_cell (cairo_t *cr, const SolViewport *viewport, SolCell cell, const char *text,
            SolColour colour, SolCellSet *done)
{
  SolPoint point = sol_viewport_centre (viewport, cell);
  const double offset = viewport->cell / 2 + LABEL_REACH;
  const double half_width = LABEL_REACH + HALF_LETTER * (double) g_utf8_strlen (text, -1);

  if (!sol_cell_is_on_map (cell) || sol_cell_set_has (done, cell)
      || !sol_viewport_shows (viewport, point, 0))
    return;
  point.x = MAX (half_width, MIN (point.x, viewport->width - half_width));
  point.y += point.y + offset + LABEL_REACH > viewport->height ? -offset : offset;
  sol_overlay_label (cr, point, text, colour);
  sol_cell_set_add (done, cell);
}

static void
draw_fear (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  Studies *studies = data;
  SolCellSet done = { 0 };

  if (is_stale (&studies->fear_stamp, workbench))
    measure_fear (studies, scenario);
  sol_bands_draw (cr, viewport, &studies->fear);
  sol_bands_draw_legend (cr, viewport, &studies->fear, _ ("Ice fear"));
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (studies->afraid >> i & 1)
      {
        g_autofree char *text =
            g_strdup_printf (_ ("%s dare not attack"), sol_lord_short_name (scenario, i).text);

        label_cell (cr, viewport, scenario->lords[i].record.at, text, ALARM_COLOUR, &done);
      }
}

static void
label_recruit (cairo_t *cr, const SolViewport *viewport, SolCell cell, guint day, SolCellSet *done)
{
  g_autofree char *text = day != 0 ? g_strdup_printf (_ ("Day %u"), day) : g_strdup (_ ("Never"));

  label_cell (cr, viewport, cell, text, day != 0 ? NOTE_COLOUR : ALARM_COLOUR, done);
}

static void
draw_recruiting (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  Studies *studies = data;
  const SolRecruitment *recruits = studies->recruits;
  SolCellSet done = { 0 };

  if (is_stale (&studies->recruit_stamp, workbench))
    sol_reach_recruit_days (scenario, studies->recruits);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolCell from = scenario->lords[recruits[i].by].record.at;

      if (recruits[i].day != 0 && !sol_cell_equal (from, scenario->lords[i].record.at))
        sol_overlay_arrow (cr, viewport, from, scenario->lords[i].record.at, ARROW_COLOUR, false);
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_scenario_has_living (scenario, i) && (recruits[i].by != i || recruits[i].day == 0))
      label_recruit (cr, viewport, scenario->lords[i].record.at, recruits[i].day, &done);
}

/* Two heat maps cannot be read at once, so the later one takes the other's place. */
static void
keep_one_heat_map (SolWorkbench *workbench, Studies *studies)
{
  if (sol_workbench_get_overlay_shown (workbench, "travel")
      && sol_workbench_get_overlay_shown (workbench, "fear"))
    sol_workbench_set_overlay_shown (workbench, studies->travel_was_shown ? "travel" : "fear",
                                     FALSE);
  studies->travel_was_shown = sol_workbench_get_overlay_shown (workbench, "travel");
}

void
sol_study_overlays_install (SolWorkbench *workbench)
{
  static const SolOverlayInfo overlays[] = {
    { "travel", N_ ("Days of Travel"), "<Ctrl><Shift>t", FALSE, 10, draw_travel },
    { "fear", N_ ("Ice Fear"), "<Ctrl><Shift>f", FALSE, 10, draw_fear },
    { "recruiting", N_ ("Days to Recruit"), "<Ctrl><Shift>d", FALSE, 30, draw_recruiting },
  };
  Studies *studies = g_new0 (Studies, 1);

  studies->travel.opacity = studies->fear.opacity = WASH;
  sol_workbench_keep (workbench, "studies", studies, g_free);
  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    sol_workbench_add_overlay (workbench, &overlays[i], studies);
  g_signal_connect (workbench, "redraw", G_CALLBACK (keep_one_heat_map), studies);
}
