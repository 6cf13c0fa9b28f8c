/* The status bar's account of the cell under the pointer, or else under the cursor. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "engine/world/compile.h"

static char *
describe_cell (const SolScenario *scenario, SolCell cell)
{
  const guint8 object = sol_scenario_get (scenario, SOL_LAYER_OBJECT, cell);
  const guint index = sol_cell_index (cell);
  GString *text = g_string_new (NULL);
  SolImage image;

  sol_scenario_compile (scenario, &image);
  g_string_printf (text, "%u,%u  %s  ·  ", cell.x, cell.y, sol_place_name (scenario, cell).text);
  if (object != SOL_OBJECT_NOTHING)
    g_string_append_printf (text, "%s  ·  ", _ (sol_objects[object].label));
  /* Translators: the cell's two bytes, each with its address in the Spectrum's memory. */
  g_string_append_printf (text, _ ("%u at %u, %u at %u"), image.land[index],
                          SOL_ADDRESS_OF (land) + index, image.domains[index],
                          SOL_ADDRESS_OF (domains) + index);
  return g_string_free (text, FALSE);
}

static void
update (SolWorkbench *workbench)
{
  g_autofree char *text = NULL;
  const SolCell cell = sol_workbench_get_pointed_cell (workbench);

  text = describe_cell (sol_workbench_get_scenario (workbench), cell);
  gtk_inscription_set_text (sol_workbench_lookup (workbench, "readout"), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (sol_workbench_get_centre (workbench)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* An inscription keeps its size whatever it says, so the window is not laid out at each motion. */
void
sol_readout_install (SolWorkbench *workbench)
{
  GtkWidget *readout =
      g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 20, "nat-chars", 76, "text-overflow",
                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, "name", "readout", NULL);

  gtk_widget_add_css_class (readout, "numeric");
  sol_workbench_keep (workbench, "readout", readout, NULL);
  sol_workbench_add_status (workbench, readout, GTK_PACK_START);
  g_signal_connect (workbench, "hover-changed", G_CALLBACK (update), NULL);
  g_signal_connect (workbench, "cursor-changed", G_CALLBACK (update), NULL);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed", G_CALLBACK (update),
                           workbench, G_CONNECT_SWAPPED);
  update (workbench);
}
