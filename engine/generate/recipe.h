/* The seed and settings that a world is generated from. */
#pragma once

#include "engine/world/scenario.h"

#define SOL_GENERATE_ERROR (sol_generate_error_quark ())
GQuark sol_generate_error_quark (void);

typedef enum
{
  SOL_GENERATE_ERROR_SETTING,    /* a value is not one that the setting takes */
  SOL_GENERATE_ERROR_IMPOSSIBLE, /* the settings, or the map, allow no such world */
  SOL_GENERATE_ERROR_BROKEN_OFF,
} SolGenerateError;

typedef enum
{
  SOL_KNOB_ISLANDS,
  SOL_KNOB_SHAPE_LINES,
  SOL_KNOB_SHAPE_LENGTH,
  SOL_KNOB_CORRECTIONS,
  SOL_KNOB_CORRECTION_LENGTH,
  SOL_KNOB_CORRECTION_STEP,
  SOL_KNOB_STRAITS,
  SOL_KNOB_PASSES, /* from here on they have no spread */
  SOL_KNOB_MOUNTAINS,
  SOL_KNOB_FORESTS,
  SOL_KNOB_DOWNS,
  SOL_KNOB_FEATURES,
  SOL_KNOB_OBJECTS,
  SOL_N_KNOBS,
  SOL_N_ISLAND_KNOBS = SOL_KNOB_PASSES,
} SolKnob;

/* Pass `label` and `help` through _(). */
typedef struct
{
  const char *id, *label, *help;
  guint8 least, most;
} SolKnobInfo;

/* Each use draws a number from value - spread to value + spread, within the knob's range. */
typedef struct
{
  guint8 value, spread;
} SolSpan;

typedef enum
{
  SOL_DIFFICULTY_ANY, /* not measured */
  SOL_DIFFICULTY_EASY,
  SOL_DIFFICULTY_FAIR,
  SOL_DIFFICULTY_HARD,
  SOL_DIFFICULTY_BRUTAL,
  SOL_N_DIFFICULTIES,
} SolDifficulty;

typedef enum
{
  SOL_PRESET_KINGDOMS, /* the default */
  SOL_PRESET_CONTINENT,
  SOL_PRESET_ARCHIPELAGO,
  SOL_PRESET_MAZE,
  SOL_N_PRESETS,
} SolPreset;

typedef struct
{
  guint64 seed;
  SolSpan knobs[SOL_N_KNOBS];
  SolDifficulty difficulty;
  bool classic_landmarks; /* the tower and the lake stand where a bare image must have them */
} SolRecipe;

extern const SolKnobInfo sol_knobs[SOL_N_KNOBS];
extern const SolTerm sol_difficulties[SOL_N_DIFFICULTIES];
extern const SolTerm sol_presets[SOL_N_PRESETS];

/* Sets the knobs, and leaves the rest alone. */
void sol_recipe_use_preset (SolRecipe *recipe, SolPreset preset);

/* The preset that has these knobs, or SOL_N_PRESETS. */
SolPreset sol_recipe_find_preset (const SolRecipe *recipe);

/* The ends of what a knob can draw. */
guint sol_recipe_least (const SolRecipe *recipe, SolKnob knob);
guint sol_recipe_most (const SolRecipe *recipe, SolKnob knob);

/* Sets "seed", "preset", "difficulty", "landmarks" or a knob from text. A knob reads "6" or "6~2".
 */
bool sol_recipe_set (SolRecipe *recipe, const char *name, const char *text, GError **error);

/* Writes the recipe into SolScenario.generator, and reads it back. False if there is none, or it is
 * not understood; `recipe` is then untouched. */
void sol_recipe_record (const SolRecipe *recipe, SolScenario *scenario);
bool sol_recipe_recall (SolRecipe *recipe, const SolScenario *scenario);

/* Translated advice if the settings invite inner lakes, by breaking
 * least corrections × least correction length + 2 ≥ most shape length; else NULL. */
char *sol_recipe_hint (const SolRecipe *recipe);

/* When the settings give too little land, or land too broken: a translated sentence that names the
 * knob before `end` which is most to blame. */
char *sol_recipe_blame (const SolRecipe *recipe, SolKnob end);
