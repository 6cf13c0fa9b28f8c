/* Meters of what is left of the game's garrisons, places and regiments. */
#include "editor/app/armies/counters.h"

#include "editor/app/armies/edits.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

enum
{
  GARRISONS,
  WAYPOINTS,
  PLACES,
  REGIMENTS,
  N_METERS,
};

static const struct
{
  const char *label, *help;
  guint capacity;
} meters[N_METERS] = {
  { N_ ("Garrisons"), N_ ("Every keep and citadel takes one."), SOL_N_GARRISONS },
  { N_ ("Waypoints"), N_ ("Places on the route that are not strongholds."), SOL_N_WAYPOINTS },
  { N_ ("Places"), N_ ("Strongholds and waypoints together."), SOL_N_PLACES },
  { N_ ("Regiments"), N_ ("Doomdark’s marching armies."), SOL_N_REGIMENTS },
};

struct _SolCounters
{
  GtkGrid parent_instance;

  SolWorkbench *workbench;
  GtkWidget *bars[N_METERS], *figures[N_METERS];
};

G_DEFINE_FINAL_TYPE (SolCounters, sol_counters, GTK_TYPE_GRID)

static void
refresh (gpointer data)
{
  SolCounters *self = data;
  SolArmyCounts counts = sol_armies_count (sol_workbench_get_scenario (self->workbench));
  const guint used[N_METERS] = { counts.strongholds, counts.waypoints,
                                 counts.strongholds + counts.waypoints, counts.regiments };

  for (guint i = 0; i < N_METERS; i++)
    {
      guint left = meters[i].capacity - used[i];
      g_autofree char *text = g_strdup_printf (ngettext ("%u of %u left", "%u of %u left", left),
                                               left, meters[i].capacity);

      gtk_level_bar_set_value (GTK_LEVEL_BAR (self->bars[i]), used[i]);
      gtk_label_set_text (GTK_LABEL (self->figures[i]), text);
    }
}

static void
add_meter (SolCounters *self, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (meters[row].label), "xalign", 0.0,
                                   "tooltip-text", _ (meters[row].help), NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_LEVEL_BAR, "max-value", (double) meters[row].capacity,
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_HIGH);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_FULL);
  sol_set_accessible_name (bar, _ (meters[row].label));
  self->bars[row] = bar;
  self->figures[row] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  gtk_grid_attach (GTK_GRID (self), label, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), bar, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), self->figures[row], 2, row, 1, 1);
}

GtkWidget *
sol_counters_new (SolWorkbench *workbench)
{
  SolCounters *self = g_object_new (SOL_TYPE_COUNTERS, "column-spacing", 8, "row-spacing", 3, NULL);

  self->workbench = workbench;
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_counters_class_init (SolCountersClass *klass)
{
}

static void
sol_counters_init (SolCounters *self)
{
  for (int row = 0; row < N_METERS; row++)
    add_meter (self, row);
  gtk_widget_add_css_class (GTK_WIDGET (self), "counters");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
}
