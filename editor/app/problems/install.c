/* Adds the live checker to a window: its panel, its count and its marks on the map. */
#include "editor/app/features.h"

#include <glib/gi18n-lib.h>

#include "editor/app/problems/overlays.h"
#include "editor/app/problems/problems-panel.h"
#include "editor/app/problems/watch.h"
#include "editor/draw/overlay.h"
#include "io/report/problems.h"

static GtkWidget *
build_panel (SolWorkbench *workbench, gpointer data)
{
  GtkWidget *panel = sol_problems_panel_new (workbench);

  sol_workbench_keep (workbench, "problems-panel", panel, NULL);
  return panel;
}

static void
draw_selected (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolProblemsPanel *panel = sol_workbench_lookup (workbench, "problems-panel");
  const SolProblem *problem = panel != NULL ? sol_problems_panel_get_selected (panel) : NULL;

  if (problem != NULL)
    sol_overlay_point_out (cr, viewport, &problem->cells,
                           problem->severity == SOL_SEVERITY_ERROR ? SOL_RGB (0xc01c28)
                                                                   : SOL_RGB (0xc64600));
}

static void
next_problem (SolWorkbench *workbench, gpointer data)
{
  sol_problems_panel_select_next (
      SOL_PROBLEMS_PANEL (sol_workbench_show_panel (workbench, "problems")));
}

static void
update_counts (SolWorkbench *workbench, SolWatch *watch)
{
  const GPtrArray *problems = sol_watch_get_problems (watch);
  const guint errors = sol_problems_count (problems, SOL_SEVERITY_ERROR);
  const guint count = errors + sol_problems_count (problems, SOL_SEVERITY_WARNING);
  GtkButton *status = sol_workbench_lookup (workbench, "problems-status");
  g_autofree char *summary = sol_problems_summarise (problems);
  const char *tone = errors > 0 ? "error" : count > 0 ? "warning" : "dim-label";

  sol_workbench_set_panel_badge (workbench, "problems", count, errors > 0);
  if (g_strcmp0 (gtk_button_get_label (status), summary) == 0)
    return;
  gtk_button_set_label (status, summary);
  gtk_widget_set_css_classes (GTK_WIDGET (status), (const char *[]){ "flat", tone, NULL });
}

/* The panel's own count is hidden while its area is closed. */
static void
add_status (SolWorkbench *workbench)
{
  GtkWidget *status = g_object_new (GTK_TYPE_BUTTON, "name", "problems-status", "has-frame", FALSE,
                                    "tooltip-text", _ ("Show Problems"), NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (status), "win.panel::problems");
  sol_workbench_keep (workbench, "problems-status", status, NULL);
  sol_workbench_add_status (workbench, status, GTK_PACK_END);
}

void
sol_problems_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = {
    "problems", N_ ("Problems"), "sol-warning-symbolic", SOL_AREA_BOTTOM, build_panel, -10,
  };
  static const SolOverlayInfo marks = { "problem", .shown = TRUE, .z = 80, .draw = draw_selected };
  static const SolActionInfo next = {
    "next-problem", N_ ("Next Problem"), "F4", SOL_SECTION_WORLD, .activate = next_problem,
  };

  sol_workbench_add_panel (workbench, &panel, NULL);
  sol_workbench_add_overlay (workbench, &marks, NULL);
  sol_workbench_add_actions (workbench, &next, 1, NULL);
  sol_workbench_describe_key (workbench, N_ ("Problems"), N_ ("Fix the Selected Problem"),
                              "<Ctrl>period");
  sol_workbench_describe_key (workbench, N_ ("Problems"), N_ ("Dismiss the Selected Warning"),
                              "Delete");
  add_status (workbench);
  sol_study_overlays_install (workbench);
  g_signal_connect_object (sol_watch_get (workbench), "checked", G_CALLBACK (update_counts),
                           workbench, G_CONNECT_SWAPPED);
}
