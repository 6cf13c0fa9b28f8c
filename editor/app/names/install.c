/* Adds the naming workbench to a window: its panel, Fix Naming and its overlays. */
#include "editor/app/features.h"

#include <glib/gi18n-lib.h>

#include "editor/app/names/fix-dialog.h"
#include "editor/app/names/names-panel.h"
#include "editor/draw/overlay.h"
#include "io/file.h"
#include "io/report/gazetteer.h"

static GtkWidget *
build_panel (SolWorkbench *workbench, gpointer data)
{
  GtkWidget *panel = sol_names_panel_new (workbench);

  sol_workbench_keep (workbench, "names-panel", panel, NULL);
  return panel;
}

static void
draw_selected (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolNamesPanel *panel = sol_workbench_lookup (workbench, "names-panel");
  SolCellSet cells;

  if (panel != NULL && sol_names_panel_get_cells (panel, &cells))
    sol_overlay_point_out (cr, viewport, &cells, SOL_RGB (0x813d9c));
}

static void
draw_separators (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolCellSet cells;

  sol_scenario_find (sol_workbench_get_scenario (workbench), SOL_LAYER_SEPARATOR, 1, &cells);
  sol_overlay_shade (cr, viewport, &cells, SOL_RGBA (0x007f86, 0.3));
  sol_overlay_outline (cr, viewport, &cells, SOL_RGB (0x007f86), false);
}

static void
fix_naming (SolWorkbench *workbench, gpointer data)
{
  sol_fix_dialog_present (workbench);
}

static void
write_gazetteer (SolWorkbench *workbench, const char *path, gpointer data)
{
  g_autofree char *csv = sol_gazetteer_to_csv (sol_workbench_get_scenario (workbench), NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (sol_file_save_text (path, csv, &error))
    sol_workbench_toast (workbench, _ ("Exported “%s”"), name);
  else
    sol_workbench_show_error (workbench, _ ("Could Not Export the Gazetteer"), error);
}

static void
export_gazetteer (SolWorkbench *workbench, gpointer data)
{
  g_autofree char *stem = sol_workbench_dup_file_stem (workbench);
  g_autofree char *name = g_strconcat (stem, "-gazetteer.csv", NULL);
  const SolFileRequest request = { _ ("Export Gazetteer"), name, _ ("CSV Tables"), "csv" };

  sol_workbench_choose_file (workbench, &request, write_gazetteer, NULL, NULL);
}

void
sol_names_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = {
    "names", N_ ("Names"), "sol-names-symbolic", SOL_AREA_RIGHT, build_panel, 30,
  };
  static const SolOverlayInfo overlays[] = {
    { "named", .shown = TRUE, .z = 20, .draw = draw_selected },
    { "separators", N_ ("Separators"), NULL, FALSE, 15, draw_separators },
  };
  static const SolActionInfo actions[] = {
    { "fix-naming", N_ ("Fix Naming…"), "<Ctrl><Alt>n", SOL_SECTION_WORLD, .activate = fix_naming },
    { "export-gazetteer", N_ ("Export Gazetteer…"), NULL, SOL_SECTION_EXPORT,
      .activate = export_gazetteer },
  };

  sol_workbench_add_panel (workbench, &panel, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    sol_workbench_add_overlay (workbench, &overlays[i], NULL);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
}
