/* The generator's settings: their ranges, presets and text. */
#include "engine/generate/recipe.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (sol_generate_error, sol_generate_error)

const SolKnobInfo sol_knobs[SOL_N_KNOBS] = {
  { "islands", N_ ("Islands"), N_ ("How many islands to grow; 28 fills the map"), 1, 28 },
  { "shape-lines", N_ ("Shape lines"), N_ ("How many lines give an island its shape"), 1, 16 },
  { "shape-length", N_ ("Shape length"), N_ ("The cells in each shape line"), 1, 60 },
  { "corrections", N_ ("Corrections"), N_ ("Few give long islands, and many give round ones"), 0,
    24 },
  { "correction-length", N_ ("Correction length"), N_ ("Longer lines give more ragged coasts"), 1,
    12 },
  { "correction-step", N_ ("Correction step"), N_ ("A step above 1 gives lakes"), 1, 8 },
  { "straits", N_ ("Straits"), N_ ("Their least width; above 2, islands never touch"), 1, 10 },
  { "passes", N_ ("Extra passes"),
    N_ ("The percentage of narrow straits that get a pass they do not need"), 0, 100 },
  { "mountains", N_ ("Mountains"), N_ ("Mountains, as a percentage of the original’s density"), 0,
    200 },
  { "forests", N_ ("Forests"), N_ ("Forests, as a percentage of the original’s density"), 0, 200 },
  { "downs", N_ ("Downs"), N_ ("Downs, as a percentage of the original’s density"), 0, 200 },
  { "features", N_ ("Features"),
    N_ ("Keeps, villages and the like, as a percentage of the original’s density"), 25, 150 },
  { "objects", N_ ("Objects"), N_ ("Beasts and finds, as a percentage of the original’s density"),
    0, 200 },
};

const SolTerm sol_difficulties[SOL_N_DIFFICULTIES] = {
  { "any", N_ ("Not Measured") }, { "easy", N_ ("Easy") },     { "fair", N_ ("Fair") },
  { "hard", N_ ("Hard") },        { "brutal", N_ ("Brutal") },
};

const SolTerm sol_presets[SOL_N_PRESETS] = {
  { "kingdoms", N_ ("Kingdoms") },
  { "continent", N_ ("One Continent") },
  { "archipelago", N_ ("Archipelago") },
  { "maze", N_ ("Maze of Passes") },
};

static const SolTerm landmark_choices[] = { { "anywhere", NULL }, { "classic", NULL } };

/* clang-format off */
static const SolSpan presets[SOL_N_PRESETS][SOL_N_KNOBS] = {
  /* islands   lines      length     corrections length    step      straits   passes */
  { { 9, 1 },  { 6, 1 },  { 17, 3 }, { 10, 1 }, { 2, 0 }, { 1, 0 }, { 3, 0 }, { 80, 0 },
    { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 } },
  { { 1, 0 },  { 14, 2 }, { 33, 2 }, { 11, 0 }, { 3, 0 }, { 1, 0 }, { 3, 0 }, { 50, 0 },
    { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 } },
  { { 20, 2 }, { 5, 1 },  { 7, 2 },  { 6, 1 },  { 2, 0 }, { 1, 0 }, { 5, 1 }, { 60, 0 },
    { 80, 0 },  { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 } },
  { { 28, 0 }, { 3, 1 },  { 12, 2 }, { 6, 0 },  { 2, 0 }, { 1, 0 }, { 4, 0 }, { 25, 0 },
    { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 }, { 100, 0 } },
};
/* clang-format on */

void
sol_recipe_use_preset (SolRecipe *recipe, SolPreset preset)
{
  memcpy (recipe->knobs, presets[preset], sizeof recipe->knobs);
}

SolPreset
sol_recipe_find_preset (const SolRecipe *recipe)
{
  SolPreset preset = 0;

  while (preset < SOL_N_PRESETS
         && memcmp (recipe->knobs, presets[preset], sizeof recipe->knobs) != 0)
    preset++;
  return preset;
}

static guint
clamp_to_knob (SolKnob knob, int value)
{
  return (guint) CLAMP (value, sol_knobs[knob].least, sol_knobs[knob].most);
}

guint
sol_recipe_least (const SolRecipe *recipe, SolKnob knob)
{
  return clamp_to_knob (knob, recipe->knobs[knob].value - recipe->knobs[knob].spread);
}

guint
sol_recipe_most (const SolRecipe *recipe, SolKnob knob)
{
  return clamp_to_knob (knob, recipe->knobs[knob].value + recipe->knobs[knob].spread);
}

static bool
read_number (const char *name, const char *text, guint64 least, guint64 most, guint64 *number,
             GError **error)
{
  if (g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return true;
  g_set_error (error, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_SETTING,
               _ ("“%s” takes a whole number from %llu to %llu, not “%s”"), name,
               (unsigned long long) least, (unsigned long long) most, text);
  return false;
}

static bool
read_span (SolSpan *span, SolKnob knob, const char *text, GError **error)
{
  const SolKnobInfo *info = &sol_knobs[knob];
  const char *tilde = knob < SOL_N_ISLAND_KNOBS ? strchr (text, '~') : NULL;
  g_autofree char *first =
      tilde != NULL ? g_strndup (text, (gsize) (tilde - text)) : g_strdup (text);
  g_autofree char *spread_name = g_strconcat (info->id, " ~", NULL);
  guint64 value, spread = 0;

  if (!read_number (info->id, first, info->least, info->most, &value, error)
      || (tilde != NULL && !read_number (spread_name, tilde + 1, 0, info->most, &spread, error)))
    return false;
  *span = (SolSpan){ (guint8) value, (guint8) spread };
  return true;
}

static bool
read_term (const char *name, const char *text, const SolTerm *terms, guint n_terms, guint *index,
           GError **error)
{
  *index = sol_term_find (terms, n_terms, text);
  if (*index < n_terms)
    return true;

  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < n_terms; i++)
    sol_list_append (ids, ", ", terms[i].id);
  g_set_error (error, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_SETTING,
               _ ("“%s” takes one of %s, not “%s”"), name, ids->str, text);
  return false;
}

bool
sol_recipe_set (SolRecipe *recipe, const char *name, const char *text, GError **error)
{
  guint index;

  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    if (g_str_equal (name, sol_knobs[knob].id))
      return read_span (&recipe->knobs[knob], knob, text, error);
  if (g_str_equal (name, "seed"))
    return read_number (name, text, 0, G_MAXUINT64, &recipe->seed, error);
  if (g_str_equal (name, "preset"))
    {
      if (!read_term (name, text, sol_presets, SOL_N_PRESETS, &index, error))
        return false;
      sol_recipe_use_preset (recipe, index);
      return true;
    }
  if (g_str_equal (name, "difficulty"))
    {
      if (!read_term (name, text, sol_difficulties, SOL_N_DIFFICULTIES, &index, error))
        return false;
      recipe->difficulty = index;
      return true;
    }
  if (g_str_equal (name, "landmarks"))
    {
      if (!read_term (name, text, landmark_choices, G_N_ELEMENTS (landmark_choices), &index, error))
        return false;
      recipe->classic_landmarks = index != 0;
      return true;
    }
  g_set_error (error, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_SETTING,
               _ ("the generator has no setting “%s”"), name);
  return false;
}

static void G_GNUC_PRINTF (3, 4)
    record (SolSetting *setting, const char *name, const char *format, ...)
{
  va_list arguments;

  SOL_TEXT_SET (setting->name, name);
  va_start (arguments, format);
  g_vsnprintf (setting->value, sizeof setting->value, format, arguments);
  va_end (arguments);
}

void
sol_recipe_record (const SolRecipe *recipe, SolScenario *scenario)
{
  SolSetting *next = scenario->generator;

  memset (scenario->generator, 0, sizeof scenario->generator);
  record (next++, "seed", "%" G_GUINT64_FORMAT, recipe->seed);
  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    {
      const SolSpan span = recipe->knobs[knob];

      if (span.spread != 0)
        record (next++, sol_knobs[knob].id, "%u~%u", span.value, span.spread);
      else
        record (next++, sol_knobs[knob].id, "%u", span.value);
    }
  record (next++, "difficulty", "%s", sol_difficulties[recipe->difficulty].id);
  record (next, "landmarks", "%s", landmark_choices[recipe->classic_landmarks].id);
}

bool
sol_recipe_recall (SolRecipe *recipe, const SolScenario *scenario)
{
  SolRecipe recalled = { 0 };
  bool any = false;

  sol_recipe_use_preset (&recalled, SOL_PRESET_KINGDOMS);
  for (guint i = 0; i < SOL_MAX_SETTINGS; i++)
    {
      const SolSetting *setting = &scenario->generator[i];

      if (setting->name[0] == '\0')
        continue;
      if (!sol_recipe_set (&recalled, setting->name, setting->value, NULL))
        return false;
      any = true;
    }
  if (any)
    *recipe = recalled;
  return any;
}

char *
sol_recipe_hint (const SolRecipe *recipe)
{
  const guint corrections = sol_recipe_least (recipe, SOL_KNOB_CORRECTIONS);
  const guint length = sol_recipe_least (recipe, SOL_KNOB_CORRECTION_LENGTH);
  const guint shape = sol_recipe_most (recipe, SOL_KNOB_SHAPE_LENGTH);

  if (corrections * length + 2 >= shape)
    return NULL;
  return g_strdup_printf (
      _ ("Inner lakes may form: corrections × correction length + 2 can be as little as %u, and the shape length as much as %u."),
      corrections * length + 2, shape);
}

static const SolSpan *
find_nearest_preset (const SolRecipe *recipe)
{
  guint alike[SOL_N_PRESETS] = { 0 };
  SolPreset nearest = 0;

  for (SolPreset preset = 0; preset < SOL_N_PRESETS; preset++)
    {
      for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
        alike[preset] += recipe->knobs[knob].value == presets[preset][knob].value;
      if (alike[preset] > alike[nearest])
        nearest = preset;
    }
  return presets[nearest];
}

/* It is the one that has been moved furthest the wrong way from a preset. */
char *
sol_recipe_blame (const SolRecipe *recipe, SolKnob end)
{
  static const gint8 helps[SOL_N_KNOBS] = {
    [SOL_KNOB_ISLANDS] = 1,           [SOL_KNOB_SHAPE_LINES] = 1,
    [SOL_KNOB_SHAPE_LENGTH] = 1,      [SOL_KNOB_CORRECTIONS] = 2,
    [SOL_KNOB_CORRECTION_LENGTH] = 1, [SOL_KNOB_CORRECTION_STEP] = -2,
    [SOL_KNOB_STRAITS] = -1,          [SOL_KNOB_PASSES] = 1,
    [SOL_KNOB_FEATURES] = 1,
  };
  const SolSpan *usual = find_nearest_preset (recipe);
  SolKnob culprit = SOL_KNOB_CORRECTIONS;
  int worst = 0;

  for (SolKnob knob = 0; knob < end; knob++)
    {
      const int value = recipe->knobs[knob].value;
      const int harm =
          helps[knob] * 100 * (usual[knob].value - value) / (usual[knob].value + value);

      if (harm > worst)
        {
          worst = harm;
          culprit = knob;
        }
    }
  return g_strdup_printf (helps[culprit] > 0 ? _ ("Try raising “%s”.") : _ ("Try lowering “%s”."),
                          sol_knobs[culprit].id);
}
