/* Steps that an author takes in the forms and on the map. */
#pragma once

#include "tests/armies/world.h"
#include "tests/window-support/window-support.h"

static inline void
drag (SolWorkbench *workbench, int from_x, int from_y, int to_x, int to_y,
      GdkModifierType modifiers)
{
  const SolCell cells[] = { sol_cell (from_x, from_y),
                            sol_cell ((from_x + to_x) / 2, (from_y + to_y) / 2),
                            sol_cell (to_x, to_y) };

  sol_test_stroke (workbench, cells, G_N_ELEMENTS (cells), modifiers);
}

static inline void
type_number (gpointer root, const char *field, const char *text)
{
  GtkSpinButton *spin = sol_test_find (root, field);

  gtk_editable_set_text (GTK_EDITABLE (spin), text);
  gtk_spin_button_update (spin);
  sol_test_settle ();
}

/* Takes the choice whose name starts with TEXT. */
static inline void
choose (gpointer root, const char *field, const char *text)
{
  GtkDropDown *drop_down = sol_test_find (root, field);
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint position = 0;

  while (!g_str_has_prefix (gtk_string_list_get_string (names, position), text))
    position++;
  gtk_drop_down_set_selected (drop_down, position);
  sol_test_settle ();
}

static inline GtkWidget *
open_panel (SolWorkbench *workbench, const char *id)
{
  GtkWidget *panel = sol_workbench_show_panel (workbench, id);

  sol_test_wait_frame (panel);
  sol_test_settle ();
  return panel;
}

static inline bool
is_picked (SolWorkbench *workbench, SolPieceKind kind, guint index)
{
  return sol_workbench_get_picked (workbench)->has[kind][index];
}

static inline guint
count_steps (SolWorkbench *workbench)
{
  return sol_document_get_position (sol_workbench_get_document (workbench));
}
