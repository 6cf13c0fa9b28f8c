/* The stamp tool, which holds what was pasted or chosen among the stamps, and lays it at a click.
 */
#include "editor/app/land/stamp-tool.h"

#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/app/land/stamp-shelf.h"

#define TOOL_ID "stamp"

typedef struct
{
  SolWorkbench *workbench;
  SolClip *clip;
  gboolean summon;
  const char *tool_before;

  gboolean previewing;
  gboolean declined; /* the game has no room for it here, or a lock forbids it */
  SolCell at;
  guint button;    /* that is held, or 0 */
  SolCell origin;  /* of the stroke */
  SolCell laid_at; /* in this stroke, last */
} Stamper;

static gboolean
is_in_hand (const Stamper *self)
{
  return g_str_equal (sol_workbench_get_tool (self->workbench)->id, TOOL_ID);
}

static SolScenario *
make_draft (const Stamper *self, SolCell middle, GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (sol_workbench_get_scenario (self->workbench));
  g_autoptr (SolClip) clip = g_memdup2 (self->clip, sizeof (SolClip));
  SolStudio *studio = sol_studio_for (self->workbench);
  const SolLimits limits = sol_studio_get_limits (studio);

  sol_clip_narrow (clip, sol_studio_get (studio, SOL_OPTION_STAMPED));
  if (!sol_clip_paste (clip, draft, sol_clip_centre_on (clip, middle), &limits, self->summon,
                       error))
    return NULL;
  return g_steal_pointer (&draft);
}

static void
preview (Stamper *self, gboolean shown)
{
  g_autoptr (SolScenario) draft = NULL;

  if (!shown && !self->previewing)
    return;
  self->previewing = shown && self->clip != NULL;
  if (self->previewing)
    draft = make_draft (self, self->at, NULL);
  self->declined = self->previewing && draft == NULL;
  sol_editor_map_preview (self->workbench, draft);
}

static void
hover (gpointer data, const SolPointer *pointer)
{
  Stamper *self = data;

  if (pointer == NULL || !pointer->on_map || self->clip == NULL)
    preview (self, FALSE);
  else if (!self->previewing || !sol_cell_equal (self->at, pointer->cell))
    {
      self->at = pointer->cell;
      preview (self, TRUE);
    }
}

static void
put_away (Stamper *self)
{
  g_clear_pointer (&self->clip, g_free);
  preview (self, FALSE);
  if (self->tool_before != NULL)
    sol_workbench_set_tool (self->workbench, g_steal_pointer (&self->tool_before));
}

static void
lay (Stamper *self, SolCell middle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScenario) draft = make_draft (self, middle, &error);

  self->laid_at = middle;
  if (draft != NULL)
    sol_document_edit_merging (sol_workbench_get_document (self->workbench), _ ("Paste"), "stamp",
                               draft);
  else
    {
      sol_workbench_toast (self->workbench, "%s", error->message);
      self->button = 0;
    }
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Stamper *self = data;

  preview (self, FALSE);
  self->origin = self->at = pointer->cell;
  if (pointer->button != GDK_BUTTON_PRIMARY)
    self->button = pointer->button;
  else if (self->clip == NULL)
    sol_workbench_toast (self->workbench, "%s", _ ("Choose a stamp, or paste something, first."));
  else if (pointer->on_map)
    {
      self->button = pointer->button;
      lay (self, self->at);
    }
}

/* A drag lays copies side by side, one for each whole width or height that it covers. */
static void
drag (gpointer data, const SolPointer *pointer)
{
  Stamper *self = data;

  self->at = pointer->cell;
  while (self->button == GDK_BUTTON_PRIMARY)
    {
      const int across = CLAMP ((self->at.x - self->laid_at.x) / self->clip->width, -1, 1);
      const int down = CLAMP ((self->at.y - self->laid_at.y) / self->clip->height, -1, 1);

      if (across == 0 && down == 0)
        return;
      lay (self, sol_cell (self->laid_at.x + across * self->clip->width,
                           self->laid_at.y + down * self->clip->height));
    }
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Stamper *self = data;
  const guint button = self->button;

  self->button = 0;
  if (button != GDK_BUTTON_SECONDARY)
    return;
  if (sol_cell_equal (self->origin, self->at))
    put_away (self);
  else
    sol_stamp_tool_capture (self->workbench, self->origin, self->at);
}

static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Stamper *self = data;

  if (keyval != GDK_KEY_Escape || self->clip == NULL)
    return FALSE;
  sol_workbench_tool_cancel (self->workbench);
  put_away (self);
  return TRUE;
}

static gboolean
cancel (gpointer data)
{
  Stamper *self = data;

  self->button = 0;
  preview (self, FALSE);
  return FALSE;
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  const Stamper *self = data;
  SolCellSet cells;

  if (self->button == GDK_BUTTON_SECONDARY)
    sol_editor_map_mark_box (cr, viewport, self->origin, self->at);
  if (!self->previewing)
    return;
  sol_clip_get_cells (self->clip, sol_clip_centre_on (self->clip, self->at), &cells);
  sol_editor_map_mark (cr, viewport, &cells);
  if (self->declined)
    sol_editor_map_draw_tip (cr, viewport, self->at, _ ("Cannot go here; click to see why"),
                             SOL_ENEMY_COLOUR);
}

void
sol_stamp_tool_say_lords_left_out (SolWorkbench *workbench)
{
  sol_workbench_toast (workbench, "%s",
                       _ ("There is no room for more lords, so the copy’s are left out."));
}

/* A new scenario has all its lords in play, and must still take land from another. */
static void
leave_out_lords_if_that_helps (Stamper *self)
{
  SolStudio *studio = sol_studio_for (self->workbench);

  sol_studio_set (studio, SOL_OPTION_STAMPED, self->clip->parts & ~(guint) SOL_PART_LORDS);
  if (self->declined)
    sol_studio_set (studio, SOL_OPTION_STAMPED, self->clip->parts);
  else
    sol_stamp_tool_say_lords_left_out (self->workbench);
}

void
sol_stamp_tool_hold (SolWorkbench *workbench, SolClip *clip, gboolean summon)
{
  Stamper *self = sol_workbench_lookup (workbench, TOOL_ID);

  if (!is_in_hand (self))
    self->tool_before = sol_workbench_get_tool (workbench)->id;
  g_free (self->clip);
  self->clip = clip;
  self->summon = summon;
  sol_studio_set (sol_studio_for (workbench), SOL_OPTION_STAMPED, clip->parts);
  self->at = sol_workbench_get_pointed_cell (workbench);
  sol_workbench_set_cursor (workbench, self->at);
  sol_workbench_set_selection (workbench, NULL);
  sol_workbench_set_tool (workbench, TOOL_ID);
  gtk_widget_grab_focus (sol_workbench_get_centre (workbench));
  preview (self, TRUE);
  if (self->declined)
    leave_out_lords_if_that_helps (self);
}

void
sol_stamp_tool_capture (SolWorkbench *workbench, SolCell from, SolCell to)
{
  const SolLayer layer = sol_studio_get (sol_studio_for (workbench), SOL_OPTION_LAYER);
  SolCellSet cells = { 0 };

  sol_shape_add (&cells, SOL_SHAPE_RECTANGLE, from, to);
  sol_stamp_tool_hold (
      workbench,
      sol_clip_new (sol_workbench_get_scenario (workbench), &cells, sol_layer_part (layer), 0),
      FALSE);
}

gboolean
sol_stamp_tool_turn (SolWorkbench *workbench, SolClipTurn turn)
{
  Stamper *self = sol_workbench_lookup (workbench, TOOL_ID);

  if (!is_in_hand (self) || self->clip == NULL)
    return FALSE;
  sol_clip_turn (self->clip, turn, NULL);
  preview (self, self->previewing);
  return TRUE;
}

static void
preview_again (Stamper *self)
{
  preview (self, self->previewing);
}

static GtkWidget *
build_options (gpointer data)
{
  const Stamper *self = data;
  GtkWidget *options = sol_tool_options_new (sol_studio_for (self->workbench), "turn stamped");

  gtk_box_append (GTK_BOX (options), sol_stamp_shelf_new (self->workbench));
  return options;
}

static void
free_stamper (gpointer data)
{
  Stamper *self = data;

  g_free (self->clip);
  g_free (self);
}

void
sol_stamp_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps tool = { TOOL_ID,
                                   N_ ("Stamp"),
                                   N_ ("Click or drag; X, Y and Z turn it; Esc puts it away"),
                                   "sol-stamp-symbolic",
                                   "t",
                                   "copy",
                                   SOL_TOOL_GROUP_PAINT,
                                   .press = press,
                                   .drag = drag,
                                   .release = release,
                                   .hover = hover,
                                   .key = key,
                                   .cancel = cancel,
                                   .draw = draw,
                                   .build_options = build_options };
  Stamper *self = g_new0 (Stamper, 1);

  self->workbench = workbench;
  sol_workbench_keep (workbench, TOOL_ID, self, free_stamper);
  sol_workbench_add_tool (workbench, &tool, self);
  g_signal_connect_swapped (sol_studio_for (workbench), "notify::stamped",
                            G_CALLBACK (preview_again), self);
}
