/* The workbench's tools and overlays: what takes the map's input, and what draws on it. */
#include <glib/gi18n-lib.h>

#include "editor/app/workbench-private.h"

static void
set_action_state (SolWorkbench *self, const char *name, GVariant *state)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (state);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->window), name);

  if (action != NULL)
    g_simple_action_set_state (G_SIMPLE_ACTION (action), owned);
}

static void
on_tool_chosen (SolWorkbench *self, GVariant *id)
{
  sol_workbench_set_tool (self, g_variant_get_string (id, NULL));
}

void
sol_workbench_init_tools (SolWorkbench *self)
{
  static const SolToolOps no_tool = { .id = "" };
  GSimpleAction *action =
      g_simple_action_new_stateful ("tool", G_VARIANT_TYPE_STRING, g_variant_new_string (""));

  self->tools = g_array_new (FALSE, FALSE, sizeof (SolTool));
  self->overlays = g_array_new (FALSE, FALSE, sizeof (SolOverlay));
  self->tool.ops = &no_tool;
  g_signal_connect_swapped (action, "change-state", G_CALLBACK (on_tool_chosen), self);
  sol_workbench_adopt_action (self, action, SOL_PAGE_EDITOR);
}

static void
take_up (SolWorkbench *self, SolTool tool)
{
  if (tool.ops == self->tool.ops)
    return;
  sol_workbench_tool_cancel (self);
  if (self->tool.ops->deactivate != NULL)
    self->tool.ops->deactivate (self->tool.data);
  self->tool = tool;
  set_action_state (self, "tool", g_variant_new_string (tool.ops->id));
  if (tool.ops->activate != NULL)
    tool.ops->activate (tool.data);
  sol_workbench_emit (self, "tool-changed");
  sol_workbench_redraw (self);
}

void
sol_workbench_add_tool (SolWorkbench *self, const SolToolOps *ops, gpointer data)
{
  const SolTool tool = { ops, data };

  g_array_append_val (self->tools, tool);
  sol_workbench_add_command (self, (SolCommand){ g_strconcat ("win.tool::", ops->id, NULL),
                                                 ops->label, ops->accel, .group = N_ ("Tools") });
  if (self->tools->len == 1)
    take_up (self, tool);
}

void
sol_workbench_set_tool (SolWorkbench *self, const char *id)
{
  for (guint i = 0; i < self->tools->len; i++)
    if (g_str_equal (g_array_index (self->tools, SolTool, i).ops->id, id))
      {
        take_up (self, g_array_index (self->tools, SolTool, i));
        return;
      }
  g_critical ("There is no tool called %s", id);
}

const SolToolOps *
sol_workbench_get_tool (SolWorkbench *self)
{
  return self->tool.ops;
}

static void
dispatch (SolWorkbench *self, void (*handler) (gpointer, const SolPointer *),
          const SolPointer *pointer)
{
  sol_workbench_set_hover (self, pointer != NULL && pointer->on_map ? &pointer->cell : NULL);
  if (handler != NULL)
    handler (self->tool.data, pointer);
  sol_workbench_redraw (self);
}

void
sol_workbench_tool_press (SolWorkbench *self, const SolPointer *pointer)
{
  sol_document_close_step (self->document);
  self->in_stroke = TRUE;
  if (pointer->on_map)
    sol_workbench_set_cursor (self, pointer->cell);
  dispatch (self, self->tool.ops->press, pointer);
}

void
sol_workbench_tool_drag (SolWorkbench *self, const SolPointer *pointer)
{
  dispatch (self, self->in_stroke ? self->tool.ops->drag : NULL, pointer);
}

void
sol_workbench_tool_release (SolWorkbench *self, const SolPointer *pointer)
{
  if (!self->in_stroke)
    return;
  self->in_stroke = FALSE;
  dispatch (self, self->tool.ops->release, pointer);
  sol_document_close_step (self->document);
}

void
sol_workbench_tool_hover (SolWorkbench *self, const SolPointer *pointer)
{
  if (!self->in_stroke)
    dispatch (self, self->tool.ops->hover, pointer);
}

gboolean
sol_workbench_tool_key (SolWorkbench *self, guint keyval, GdkModifierType modifiers)
{
  if (self->tool.ops->key == NULL || !self->tool.ops->key (self->tool.data, keyval, modifiers))
    return FALSE;
  sol_workbench_redraw (self);
  return TRUE;
}

gboolean
sol_workbench_tool_cancel (SolWorkbench *self)
{
  const gboolean was_in_stroke = self->in_stroke;
  gboolean dropped;

  self->in_stroke = FALSE;
  dropped = self->tool.ops->cancel != NULL && self->tool.ops->cancel (self->tool.data);
  if (was_in_stroke)
    sol_document_cancel_step (self->document);
  sol_workbench_redraw (self);
  return was_in_stroke || dropped;
}

gboolean
sol_workbench_is_in_stroke (SolWorkbench *self)
{
  return self->in_stroke;
}

#define OVERLAY_PREFIX "overlay-"

static SolOverlayInfo *
find_overlay (SolWorkbench *self, const char *id)
{
  for (guint i = 0; i < self->overlays->len; i++)
    if (g_str_equal (g_array_index (self->overlays, SolOverlay, i).info.id, id))
      return &g_array_index (self->overlays, SolOverlay, i).info;
  return NULL;
}

static void
on_overlay_toggled (GAction *action, GVariant *shown, SolWorkbench *self)
{
  sol_workbench_set_overlay_shown (self, g_action_get_name (action) + strlen (OVERLAY_PREFIX),
                                   g_variant_get_boolean (shown));
}

static void
add_overlay_toggle (SolWorkbench *self, const SolOverlayInfo *info)
{
  g_autofree char *name = g_strconcat (OVERLAY_PREFIX, info->id, NULL);
  GSimpleAction *action =
      g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (info->shown));

  g_signal_connect (action, "change-state", G_CALLBACK (on_overlay_toggled), self);
  sol_workbench_adopt_action (self, action, SOL_PAGE_EDITOR);
  sol_workbench_add_command (self, (SolCommand){ g_strconcat ("win.", name, NULL), info->label,
                                                 info->accel, .section = SOL_SECTION_OVERLAYS });
}

void
sol_workbench_add_overlay (SolWorkbench *self, const SolOverlayInfo *info, gpointer data)
{
  const SolOverlay overlay = { *info, data };
  guint place = self->overlays->len;

  while (place > 0 && g_array_index (self->overlays, SolOverlay, place - 1).info.z > info->z)
    place--;
  g_array_insert_val (self->overlays, place, overlay);
  if (info->label != NULL)
    add_overlay_toggle (self, info);
}

gboolean
sol_workbench_get_overlay_shown (SolWorkbench *self, const char *id)
{
  const SolOverlayInfo *info = find_overlay (self, id);

  return info != NULL && info->shown;
}

void
sol_workbench_set_overlay_shown (SolWorkbench *self, const char *id, gboolean shown)
{
  SolOverlayInfo *info = find_overlay (self, id);
  g_autofree char *name = g_strconcat (OVERLAY_PREFIX, id, NULL);

  g_return_if_fail (info != NULL);
  if (!info->shown == !shown)
    return;
  info->shown = shown;
  set_action_state (self, name, g_variant_new_boolean (shown));
  sol_workbench_emit (self, "layers-changed");
  sol_workbench_redraw (self);
}

void
sol_workbench_draw_overlays (SolWorkbench *self, cairo_t *cr, const SolViewport *viewport)
{
  for (guint i = 0; i < self->overlays->len; i++)
    {
      const SolOverlay *overlay = &g_array_index (self->overlays, SolOverlay, i);

      if (!overlay->info.shown)
        continue;
      cairo_save (cr);
      cairo_new_path (cr);
      overlay->info.draw (self, cr, viewport, overlay->data);
      cairo_restore (cr);
    }
  if (self->tool.ops->draw != NULL)
    {
      cairo_save (cr);
      cairo_new_path (cr);
      self->tool.ops->draw (self->tool.data, cr, viewport);
      cairo_restore (cr);
    }
}
