/* Eight direction buttons round a centre. */
#pragma once

#include <gtk/gtk.h>

#include "engine/world/cell.h"

/* Signal: "faced" (int direction), when a button is clicked. */
#define SOL_TYPE_COMPASS (sol_compass_get_type ())
G_DECLARE_FINAL_TYPE (SolCompass, sol_compass, SOL, COMPASS, GtkGrid)

void sol_compass_set_facing (SolCompass *self, SolDirection facing);
