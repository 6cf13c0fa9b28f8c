/* The tool that builds strongholds, and sets the owner, the kind of men and the size of any. */
#include "editor/app/armies/form.h"
#include "editor/app/armies/tools.h"
#include "editor/app/locks.h"
#include "engine/edit/armies/strongholds.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  SolArmyTool base;
  SolScenario *model; /* holds the stronghold that the options describe */
  SolPiece piece;
  SolForm *form;
} Tool;

static void
create_model (Tool *tool)
{
  SolCell cell = sol_cell (0, 1);

  tool->model = sol_army_tool_model_new (tool->base.workbench, "stronghold-model");
  sol_armies_set_terrain (tool->model, cell, SOL_TERRAIN_KEEP, NULL);
  tool->piece = sol_piece (SOL_PIECE_PLACE, (guint) sol_scenario_stronghold_at (tool->model, cell));
}

static SolTerrain
get_building (const Tool *tool)
{
  return sol_scenario_terrain (tool->model, tool->model->places[tool->piece.index].at);
}

/* Gives the garrison on a cell the options' owner and men, and leaves its walls as they are. */
static void
man (Tool *tool, SolScenario *draft, SolCell cell)
{
  const SolPiece piece =
      sol_piece (SOL_PIECE_PLACE, (guint) sol_scenario_stronghold_at (draft, cell));
  const SolTerrain walls = sol_scenario_terrain (draft, cell);

  sol_fields_copy_model (draft, piece, tool->model, tool->piece);
  sol_scenario_set (draft, SOL_LAYER_TERRAIN, cell, (guint8) walls);
  sol_document_edit (sol_workbench_get_document (tool->base.workbench), _ ("Set Stronghold"),
                     draft);
  sol_army_tool_pick_one (&tool->base, piece);
}

static void
stamp (Tool *tool, SolCell cell, gboolean exists)
{
  SolWorkbench *workbench = tool->base.workbench;
  g_autoptr (SolScenario) draft = sol_document_draft (sol_workbench_get_document (workbench));
  GError *error = NULL;

  if (!sol_editor_map_check_selection (workbench, cell)
      || !sol_layer_open (workbench, SOL_VIEW_LAYER_STRONGHOLDS)
      || (!exists && !sol_layer_open (workbench, SOL_VIEW_LAYER_TERRAIN)))
    return;
  if (exists || sol_armies_set_terrain (draft, cell, get_building (tool), &error))
    man (tool, draft, cell);
  else
    sol_army_tool_decline (workbench, error);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  int existing = sol_scenario_stronghold_at (scenario, pointer->cell);

  sol_army_tool_hover (tool, pointer);
  if (!pointer->on_map)
    return;
  if (pointer->button == GDK_BUTTON_PRIMARY)
    stamp (tool, pointer->cell, existing >= 0);
  else if (existing >= 0)
    {
      SolPiece piece = sol_piece (SOL_PIECE_PLACE, (guint) existing);

      sol_fields_copy_model (tool->model, tool->piece, scenario, piece);
      sol_form_refresh (tool->form);
      sol_army_tool_pick_one (&tool->base, piece);
    }
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Tool *tool = data;
  const SolPlace *model = &tool->model->places[tool->piece.index];
  SolPoint corner = sol_viewport_corner (viewport, tool->base.pointer.cell);

  if (!tool->base.hovering)
    return;
  if (sol_scenario_stronghold_at (sol_workbench_get_scenario (tool->base.workbench),
                                  tool->base.pointer.cell)
      < 0)
    {
      sol_art_paper (cr, corner.x, corner.y, viewport->cell);
      sol_art_terrain (cr, get_building (tool), corner.x, corner.y, viewport->cell);
    }
  sol_overlay_ring (cr, viewport, tool->base.pointer.cell, sol_art_race_colour (model->race));
}

static GtkWidget *
build_options (gpointer data)
{
  Tool *tool = data;
  GtkBox *box = sol_army_tool_options_new (N_ (
      "Click bare land to build, or a stronghold to give it this owner and these men. Right-click copies one."));

  create_model (tool);
  tool->form = sol_form_new_for_model (tool->model, tool->piece);
  gtk_box_append (box, GTK_WIDGET (tool->form));
  return GTK_WIDGET (box);
}

void
sol_stronghold_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "stronghold",
    .label = N_ ("Strongholds"),
    .hint = N_ ("Click to build a stronghold or to set its garrison"),
    .icon_name = "sol-strongholds-symbolic",
    .accel = "k",
    .cursor = "crosshair",
    .group = SOL_TOOL_GROUP_ARMIES,
    .press = press,
    .hover = sol_army_tool_hover,
    .key = sol_army_tool_key,
    .draw = draw,
    .build_options = build_options,
  };

  sol_army_tool_add (workbench, &ops, sizeof (Tool));
}
