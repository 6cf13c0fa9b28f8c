/* What a window's land tools share: the palette's choice and the tools' options. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/edit/land/paint.h"

/* Each is an unsigned property, and a stateful action in the window's group "land". */
typedef enum
{
  SOL_OPTION_LAYER = 1, /* "layer": SolLayer */
  SOL_OPTION_VALUE,     /* "value": each layer keeps its own */
  SOL_OPTION_SIZE,      /* "size" */
  SOL_OPTION_ROUND,     /* "round" */
  SOL_OPTION_MIRROR,    /* "mirror": SolMirror */
  SOL_OPTION_SHAPE,     /* "shape": SolShape */
  SOL_OPTION_FILLED,    /* "filled" */
  SOL_OPTION_MIXED,     /* "mixed": fills and shapes lay the scatter brush's mix */
  SOL_OPTION_DENSITY,   /* "density": percent */
  SOL_OPTION_COMBINE,   /* "combine": SolCombine */
  SOL_OPTION_PARTS,     /* "parts": the SolParts that the selection holds */
  SOL_OPTION_STAMPED,   /* "stamped": the SolParts that the stamp in hand lays */
  SOL_N_OPTIONS
} SolOption;

/* Emits "mix-changed" when a weight changes. */
#define SOL_TYPE_STUDIO (sol_studio_get_type ())
G_DECLARE_FINAL_TYPE (SolStudio, sol_studio, SOL, STUDIO, GObject)

/* The workbench's own, made when first asked for. */
SolStudio *sol_studio_for (SolWorkbench *workbench);
SolWorkbench *sol_studio_get_workbench (SolStudio *self);

guint sol_studio_get (SolStudio *self, SolOption option);
void sol_studio_set (SolStudio *self, SolOption option, guint value);

/* Whether the tool in use lays the mix, and not the palette's value. */
gboolean sol_studio_is_scattering (SolStudio *self);

/* The scatter brush's weights on the present layer, by value. */
const guint8 *sol_studio_get_mix (SolStudio *self);
void sol_studio_set_weight (SolStudio *self, guint8 value, guint8 weight);

/* Makes a value the paint, and part of the mix if that is being laid. */
void sol_studio_take (SolStudio *self, guint8 value);

/* The selection and the locks. */
SolLimits sol_studio_get_limits (SolStudio *self);

/* Shows the layer that is being painted, if it was hidden. */
void sol_studio_show_layer (SolStudio *self);

/* "Terrain", "Objects". Translated. */
const char *sol_layer_title (SolLayer layer);
