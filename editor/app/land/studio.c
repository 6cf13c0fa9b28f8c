/* What a window's land tools share: the palette's choice and the tools' options. */
#include "editor/app/land/studio.h"

#include "editor/app/locks.h"

#include <glib/gi18n-lib.h>

struct _SolStudio
{
  GObject parent_instance;

  SolWorkbench *workbench;
  guint options[SOL_N_OPTIONS];
  guint8 values[SOL_N_LAYERS];
  guint8 mixes[SOL_N_LAYERS][SOL_MAX_LAYER_VALUES];
};

G_DEFINE_FINAL_TYPE (SolStudio, sol_studio, G_TYPE_OBJECT)

static const struct
{
  const char *name;
  guint least, most, initial;
} option_info[SOL_N_OPTIONS] = {
  [SOL_OPTION_LAYER] = { "layer", 0, SOL_N_LAYERS - 1, SOL_LAYER_TERRAIN },
  [SOL_OPTION_VALUE] = { "value", 0, SOL_MAX_LAYER_VALUES - 1, SOL_TERRAIN_FOREST },
  [SOL_OPTION_SIZE] = { "size", 1, SOL_MAX_BRUSH, 1 },
  [SOL_OPTION_ROUND] = { "round", FALSE, TRUE, TRUE },
  [SOL_OPTION_MIRROR] = { "mirror", 0, SOL_N_MIRRORS - 1, SOL_MIRROR_NONE },
  [SOL_OPTION_SHAPE] = { "shape", 0, SOL_N_SHAPES - 1, SOL_SHAPE_RECTANGLE },
  [SOL_OPTION_FILLED] = { "filled", FALSE, TRUE, TRUE },
  [SOL_OPTION_MIXED] = { "mixed", FALSE, TRUE, FALSE },
  [SOL_OPTION_DENSITY] = { "density", 1, 100, 40 },
  [SOL_OPTION_COMBINE] = { "combine", 0, SOL_N_COMBINES - 1, SOL_COMBINE_REPLACE },
  [SOL_OPTION_PARTS] = { "parts", 0, SOL_ALL_PARTS, SOL_ALL_PARTS },
  [SOL_OPTION_STAMPED] = { "stamped", 0, SOL_ALL_PARTS, SOL_ALL_PARTS },
};

static GParamSpec *properties[SOL_N_OPTIONS];

const char *
sol_layer_title (SolLayer layer)
{
  static const char *const titles[SOL_N_LAYERS] = { N_ ("Terrain"), N_ ("Objects"), N_ ("Domains"),
                                                    N_ ("Separators"), N_ ("Mist") };

  return _ (titles[layer]);
}

SolWorkbench *
sol_studio_get_workbench (SolStudio *self)
{
  return self->workbench;
}

guint
sol_studio_get (SolStudio *self, SolOption option)
{
  return self->options[option];
}

void
sol_studio_set (SolStudio *self, SolOption option, guint value)
{
  const SolLayer layer = self->options[SOL_OPTION_LAYER];

  value = CLAMP (value, option_info[option].least, option_info[option].most);
  if (value == self->options[option]
      || (option == SOL_OPTION_VALUE && !sol_layer_allows (layer, value))
      || (option == SOL_OPTION_LAYER && value == SOL_LAYER_MIST
          && !sol_workbench_get_scenario (self->workbench)->rules.revenge))
    return;
  self->options[option] = value;
  if (option == SOL_OPTION_LAYER)
    {
      self->values[layer] = (guint8) self->options[SOL_OPTION_VALUE];
      self->options[SOL_OPTION_VALUE] = self->values[value];
      sol_studio_show_layer (self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[option]);
  sol_workbench_redraw (self->workbench);
}

gboolean
sol_studio_is_scattering (SolStudio *self)
{
  const char *tool = sol_workbench_get_tool (self->workbench)->id;

  if (g_str_equal (tool, "fill") || g_str_equal (tool, "shapes"))
    return self->options[SOL_OPTION_MIXED] != 0;
  return g_str_equal (tool, "scatter");
}

const guint8 *
sol_studio_get_mix (SolStudio *self)
{
  return self->mixes[self->options[SOL_OPTION_LAYER]];
}

void
sol_studio_set_weight (SolStudio *self, guint8 value, guint8 weight)
{
  self->mixes[self->options[SOL_OPTION_LAYER]][value] = weight;
  g_signal_emit_by_name (self, "mix-changed");
  sol_workbench_redraw (self->workbench);
}

void
sol_studio_take (SolStudio *self, guint8 value)
{
  sol_studio_set (self, SOL_OPTION_VALUE, value);
  if (sol_studio_is_scattering (self) && sol_studio_get_mix (self)[value] == 0)
    sol_studio_set_weight (self, value, 1);
}

SolLimits
sol_studio_get_limits (SolStudio *self)
{
  return (SolLimits){ .within = *sol_workbench_get_selection (self->workbench),
                      .locked = sol_locks_get_parts (self->workbench) };
}

void
sol_studio_show_layer (SolStudio *self)
{
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    if (sol_view_layer_part (layer) == sol_layer_part (self->options[SOL_OPTION_LAYER]))
      sol_workbench_set_layer_shown (self->workbench, layer, TRUE);
}

static void
leave_unused_mist (SolStudio *self)
{
  if (self->options[SOL_OPTION_LAYER] == SOL_LAYER_MIST
      && !sol_workbench_get_scenario (self->workbench)->rules.revenge)
    sol_studio_set (self, SOL_OPTION_LAYER, SOL_LAYER_TERRAIN);
}

static void
sol_studio_get_property (GObject *object, guint option, GValue *value, GParamSpec *spec)
{
  g_value_set_uint (value, sol_studio_get (SOL_STUDIO (object), option));
}

static void
sol_studio_set_property (GObject *object, guint option, const GValue *value, GParamSpec *spec)
{
  sol_studio_set (SOL_STUDIO (object), option, g_value_get_uint (value));
}

static void
sol_studio_class_init (SolStudioClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sol_studio_get_property;
  object_class->set_property = sol_studio_set_property;
  for (SolOption i = SOL_OPTION_LAYER; i < SOL_N_OPTIONS; i++)
    properties[i] = g_param_spec_uint (
        option_info[i].name, NULL, NULL, option_info[i].least, option_info[i].most,
        option_info[i].initial, G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_NAME);
  g_object_class_install_properties (object_class, SOL_N_OPTIONS, properties);
  g_signal_new ("mix-changed", SOL_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
sol_studio_init (SolStudio *self)
{
  for (SolOption i = SOL_OPTION_LAYER; i < SOL_N_OPTIONS; i++)
    self->options[i] = option_info[i].initial;
  memset (self->values, 1, sizeof self->values);
  self->mixes[SOL_LAYER_TERRAIN][SOL_TERRAIN_FOREST] = 3;
  self->mixes[SOL_LAYER_TERRAIN][SOL_TERRAIN_DOWNS] = 1;
}

static void
add_actions (SolStudio *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (SolOption i = SOL_OPTION_LAYER; i < SOL_N_OPTIONS; i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (option_info[i].name, self, option_info[i].name);

      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (sol_workbench_get_window (self->workbench)), "land",
                                  G_ACTION_GROUP (group));
}

SolStudio *
sol_studio_for (SolWorkbench *workbench)
{
  SolStudio *self = sol_workbench_lookup (workbench, "studio");

  if (self != NULL)
    return self;
  self = g_object_new (SOL_TYPE_STUDIO, NULL);
  self->workbench = workbench;
  sol_workbench_keep (workbench, "studio", self, g_object_unref);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (leave_unused_mist), self, G_CONNECT_SWAPPED);
  add_actions (self);
  return self;
}
