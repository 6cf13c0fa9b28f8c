/* Moving, flipping and rotating the selection.
 *
 * The selection floats until anything else changes: each step starts again from the scenario as it
 * was when the cells were lifted, so the land that they passed over comes back. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/app/land/stamp-tool.h"

typedef struct
{
  SolWorkbench *workbench;
  SolStudio *studio;

  /* As lifted. There is no clip while nothing floats. */
  SolClip *clip;
  SolScenario base;
  SolCellSet from;
  SolParts parts, locked;

  /* As last laid down. */
  SolSpot spot;
  SolCellSet laid;
  guint64 revision;

  gboolean dragging;
  SolCell grip;
  SolSpot dragged_to;
} Mover;

static gboolean
selection_is (const Mover *self, const SolCellSet *cells)
{
  return memcmp (sol_workbench_get_selection (self->workbench), cells, sizeof *cells) == 0;
}

static gboolean
lift (Mover *self)
{
  SolDocument *document = sol_workbench_get_document (self->workbench);
  const SolParts parts = sol_studio_get (self->studio, SOL_OPTION_PARTS);
  const SolLimits limits = sol_studio_get_limits (self->studio);

  if (self->clip != NULL && self->revision == sol_document_get_revision (document)
      && selection_is (self, &self->laid) && parts == self->parts && limits.locked == self->locked)
    return TRUE;
  self->base = *sol_document_get_scenario (document);
  self->revision = sol_document_get_revision (document);
  self->from = self->laid = limits.within;
  self->parts = parts;
  self->locked = limits.locked;
  g_free (self->clip);
  self->clip = sol_clip_lift (&self->base, &self->from, parts, limits.locked);
  if (self->clip == NULL)
    {
      sol_workbench_toast (self->workbench, "%s", _ ("Select some cells first."));
      return FALSE;
    }
  self->spot = (SolSpot){ self->clip->origin.x, self->clip->origin.y };
  return TRUE;
}

static SolScenario *
make_draft (const Mover *self, SolSpot spot, GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (&self->base);

  if (!sol_clip_move (self->clip, draft, &self->from, spot, self->locked, error))
    return NULL;
  return g_steal_pointer (&draft);
}

static void
lay_down (Mover *self, SolSpot spot, const char *label)
{
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScenario) draft = make_draft (self, spot, &error);

  if (draft == NULL)
    {
      sol_workbench_toast (self->workbench, "%s", error->message);
      g_clear_pointer (&self->clip, g_free);
      return;
    }
  sol_document_edit (document, label, draft);
  self->revision = sol_document_get_revision (document);
  self->spot = spot;
  sol_clip_get_cells (self->clip, spot, &self->laid);
  sol_workbench_set_selection (self->workbench, &self->laid);
}

/* Another edit ends a drag, whose base is then stale. When the move is undone, the selection goes
 * back with the land. */
static void
on_document_changed (Mover *self, SolDocument *document)
{
  self->dragging = FALSE;
  if (self->clip != NULL && sol_document_can_redo (document) && selection_is (self, &self->laid)
      && sol_scenario_equal (&self->base, sol_document_get_scenario (document)))
    sol_workbench_set_selection (self->workbench, &self->from);
}

/* ---- Dragging ---- */

static void
press (gpointer data, const SolPointer *pointer)
{
  Mover *self = data;

  self->dragging = pointer->button == GDK_BUTTON_PRIMARY && lift (self);
  self->grip = pointer->cell;
  self->dragged_to = self->spot;
}

static void
drag (gpointer data, const SolPointer *pointer)
{
  Mover *self = data;
  g_autoptr (SolScenario) draft = NULL;
  SolSpot spot = { self->spot.x + pointer->cell.x - self->grip.x,
                   self->spot.y + pointer->cell.y - self->grip.y };

  if (!self->dragging)
    return;
  spot = sol_clip_confine (self->clip, spot);
  if (spot.x == self->dragged_to.x && spot.y == self->dragged_to.y)
    return;
  self->dragged_to = spot;
  draft = make_draft (self, spot, NULL);
  sol_editor_map_preview (self->workbench, draft);
}

static gboolean
cancel (gpointer data)
{
  Mover *self = data;

  if (!self->dragging)
    return FALSE;
  self->dragging = FALSE;
  sol_editor_map_preview (self->workbench, NULL);
  return TRUE;
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Mover *self = data;

  if (cancel (self))
    lay_down (self, self->dragged_to, _ ("Move Selection"));
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  const Mover *self = data;
  SolCellSet cells;

  if (!self->dragging)
    return;
  sol_clip_get_cells (self->clip, self->dragged_to, &cells);
  sol_editor_map_mark (cr, viewport, &cells);
}

static GtkWidget *
build_options (gpointer data)
{
  const Mover *self = data;

  return sol_tool_options_new (self->studio, "turn parts");
}

/* ---- Turning: the stamp in hand if there is one, and else the selection ---- */

static void
turn (Mover *self, SolClipTurn way, const char *label)
{
  SolSpot spot;

  if (sol_stamp_tool_turn (self->workbench, way) || sol_workbench_is_in_stroke (self->workbench)
      || !lift (self))
    return;
  spot = self->spot;
  sol_clip_turn (self->clip, way, &spot);
  lay_down (self, sol_clip_confine (self->clip, spot), label);
}

static void
flip_across (SolWorkbench *workbench, gpointer self)
{
  turn (self, SOL_TURN_FLIP_ACROSS, _ ("Flip Horizontally"));
}

static void
flip_down (SolWorkbench *workbench, gpointer self)
{
  turn (self, SOL_TURN_FLIP_DOWN, _ ("Flip Vertically"));
}

static void
rotate_right (SolWorkbench *workbench, gpointer self)
{
  turn (self, SOL_TURN_RIGHT, _ ("Rotate Right"));
}

static void
rotate_left (SolWorkbench *workbench, gpointer self)
{
  turn (self, SOL_TURN_LEFT, _ ("Rotate Left"));
}

static void
free_mover (gpointer data)
{
  Mover *self = data;

  g_free (self->clip);
  g_free (self);
}

void
sol_move_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps tool = {
    "move",
    N_ ("Move"),
    N_ ("Drag to move the selection"),
    "sol-move-symbolic",
    "m",
    "move",
    SOL_TOOL_GROUP_SELECT,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .draw = draw,
    .build_options = build_options,
  };
  static const SolActionInfo actions[] = {
    { "flip-across", N_ ("Flip Horizontally"), "x", SOL_SECTION_SELECT, flip_across, 0 },
    { "flip-down", N_ ("Flip Vertically"), "y", SOL_SECTION_SELECT, flip_down, 0 },
    { "rotate-right", N_ ("Rotate Right"), "z", SOL_SECTION_SELECT, rotate_right, 0 },
    { "rotate-left", N_ ("Rotate Left"), "<Shift>z", SOL_SECTION_SELECT, rotate_left, 0 },
  };
  Mover *self = g_new0 (Mover, 1);

  self->workbench = workbench;
  self->studio = sol_studio_for (workbench);
  sol_workbench_keep (workbench, "mover", self, free_mover);
  sol_workbench_add_tool (workbench, &tool, self);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (sol_workbench_get_document (workbench), "changed",
                            G_CALLBACK (on_document_changed), self);
}
