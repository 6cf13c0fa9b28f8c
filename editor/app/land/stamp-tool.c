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
  SolCell at;
} Stamper;

static gboolean
is_in_hand (const Stamper *self)
{
  return g_str_equal (sol_workbench_get_tool (self->workbench)->id, TOOL_ID);
}

static SolScenario *
make_draft (const Stamper *self, GError **error)
{
  g_autoptr (SolScenario) draft = sol_scenario_copy (sol_workbench_get_scenario (self->workbench));
  const SolLimits limits = sol_studio_get_limits (sol_studio_for (self->workbench));

  if (!sol_clip_paste (self->clip, draft, sol_clip_centre_on (self->clip, self->at), &limits,
                       self->summon, error))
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
    draft = make_draft (self, NULL);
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
release (gpointer data, const SolPointer *pointer)
{
  Stamper *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScenario) draft = NULL;

  if (pointer->button != GDK_BUTTON_PRIMARY)
    put_away (self);
  else if (self->clip == NULL)
    sol_workbench_toast (self->workbench, "%s", _ ("Choose a stamp, or paste something, first."));
  else if (pointer->on_map)
    {
      self->at = pointer->cell;
      draft = make_draft (self, &error);
      if (draft == NULL)
        sol_workbench_toast (self->workbench, "%s", error->message);
      else
        sol_document_edit (sol_workbench_get_document (self->workbench), _ ("Paste"), draft);
    }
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
  preview (data, FALSE);
  return FALSE;
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  const Stamper *self = data;
  SolCellSet cells;

  if (!self->previewing)
    return;
  sol_clip_get_cells (self->clip, sol_clip_centre_on (self->clip, self->at), &cells);
  sol_editor_map_mark (cr, viewport, &cells);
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
  if (!sol_workbench_get_hover (workbench, &self->at))
    self->at = sol_workbench_get_cursor (workbench);
  sol_workbench_set_cursor (workbench, self->at);
  sol_workbench_set_selection (workbench, NULL);
  sol_workbench_set_tool (workbench, TOOL_ID);
  gtk_widget_grab_focus (sol_workbench_get_centre (workbench));
  preview (self, TRUE);
}

gboolean
sol_stamp_tool_turn (SolWorkbench *workbench, SolTurn turn)
{
  Stamper *self = sol_workbench_lookup (workbench, TOOL_ID);

  if (!is_in_hand (self) || self->clip == NULL)
    return FALSE;
  sol_clip_turn (self->clip, turn, NULL);
  preview (self, self->previewing);
  return TRUE;
}

static GtkWidget *
build_options (gpointer data)
{
  const Stamper *self = data;
  GtkWidget *options = sol_tool_options_new (sol_studio_for (self->workbench), "turn");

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
                                   N_ ("Click to place; X, Y and Z turn it; Esc puts it away"),
                                   "sol-stamp-symbolic",
                                   "t",
                                   "copy",
                                   SOL_TOOL_GROUP_PAINT,
                                   .press = hover,
                                   .drag = hover,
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
}
