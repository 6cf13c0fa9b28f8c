/* From a scenario to its memory image. */
#include "engine/world/compile.h"

#include <string.h>

static bool
is_personal_word (guint word)
{
  return word >= SOL_FIRST_PERSONAL_WORD && word < SOL_FIRST_PERSONAL_WORD + SOL_N_PERSONAL_WORDS;
}

/* Which word names each lord, and which own name each personal word holds. */
typedef struct
{
  guint8 words[SOL_N_LORDS];
  const char *personal[SOL_N_LORDS]; /* those past the seventh have no word */
} Naming;

static guint8
word_for_name (const SolScenario *scenario, Naming *naming, const char *name)
{
  guint entry = SOL_N_LORDS;

  for (guint i = 0; i < SOL_N_LORDS && entry == SOL_N_LORDS; i++)
    if (g_strcmp0 (naming->personal[i], name) == 0)
      entry = i;
  for (guint8 domain = 1; domain < SOL_N_DOMAINS && entry == SOL_N_LORDS; domain++)
    if (strcmp (scenario->domains[domain].name, name) == 0)
      return domain;
  for (guint i = 0; entry == SOL_N_LORDS; i++)
    if (naming->personal[i] == NULL)
      entry = i;
  naming->personal[entry] = name;
  return (guint8) (SOL_FIRST_PERSONAL_WORD + entry % SOL_N_PERSONAL_WORDS);
}

/* A lord keeps the personal word that he came with, unless another name has it first. */
static void
assign_words (const SolScenario *scenario, Naming *naming)
{
  guint32 waiting = 0;

  *naming = (Naming){ 0 };
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLord *lord = &scenario->lords[i];
      const char **entry = is_personal_word (lord->record.word)
                               ? &naming->personal[lord->record.word - SOL_FIRST_PERSONAL_WORD]
                               : NULL;

      naming->words[i] = lord->record.word;
      if (lord->name[0] == '\0' || sol_scenario_stand_in (scenario, i) != i)
        continue;
      if (entry != NULL && (*entry == NULL || strcmp (*entry, lord->name) == 0))
        *entry = lord->name;
      else
        waiting |= 1U << i;
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (waiting >> i & 1)
      naming->words[i] = word_for_name (scenario, naming, scenario->lords[i].name);
}

guint
sol_scenario_words (const SolScenario *scenario, SolWords *words)
{
  Naming naming;
  guint count = 0;

  assign_words (scenario, &naming);
  memset (words, 0, sizeof *words);
  for (guint domain = 0; domain < SOL_N_DOMAINS; domain++)
    memcpy (words->text[domain], scenario->domains[domain].name, SOL_NAME_SIZE);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (naming.personal[i] != NULL)
      {
        if (i < SOL_N_PERSONAL_WORDS)
          memcpy (words->text[SOL_FIRST_PERSONAL_WORD + i], naming.personal[i], SOL_NAME_SIZE);
        count++;
      }
  return count;
}

/* How well a used lord serves as the twin of an unused one. */
static guint
stand_in_merit (const SolScenario *scenario, guint unused, guint candidate)
{
  const SolLord *lord = &scenario->lords[candidate];

  if (lord->unused)
    return 0;
  if (lord->record.life == 0)
    return 1;
  /* The game's hints name lords 29..31, so a missing destroyer should name a real one. */
  if (unused >= SOL_LORD_FIRST_DESTROYER && candidate >= SOL_LORD_FIRST_DESTROYER)
    return 4;
  return candidate >= SOL_N_COMPANIONS && lord->record.command == SOL_COMMAND_NONE ? 3 : 2;
}

guint
sol_scenario_stand_in (const SolScenario *scenario, guint lord)
{
  guint best[SOL_N_LORDS];
  guint n_best = 0;
  guint best_merit = 1;

  /* A companion can be selected even when dead, so he must not pass for a living lord. Guidance
   * never tells of companions. */
  if (!scenario->lords[lord].unused || lord < SOL_N_COMPANIONS)
    return lord;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const guint merit = stand_in_merit (scenario, lord, i);

      if (merit > best_merit)
        n_best = 0;
      if (merit >= best_merit)
        {
          best_merit = merit;
          best[n_best++] = i;
        }
    }
  return n_best != 0 ? best[lord % n_best] : lord;
}

SolLordRecord
sol_lord_record_ghost (const SolLordRecord *model)
{
  return (SolLordRecord){
    .at = model->at,
    .time = SOL_DAWN,
    .word = model->word,
    .title = model->title,
    .figure = sol_race_figure (SOL_RACE_FREE, false),
    .outcome = SOL_OUTCOME_NONE,
    .race = SOL_RACE_FREE,
  };
}

static void
compile_lords (const SolScenario *scenario, SolImage *image)
{
  Naming naming;

  assign_words (scenario, &naming);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const guint model = sol_scenario_stand_in (scenario, i);
      const SolLordRecord *record = &scenario->lords[model].record;

      image->lords[i] = scenario->lords[i].unused ? sol_lord_record_ghost (record) : *record;
      image->lords[i].word = naming.words[model];
    }
}

bool
sol_scenario_parking (const SolScenario *scenario, SolCell *cell)
{
  SolCellSet cells = sol_scenario_land (scenario);

  sol_cell_set_grow (&cells);
  sol_cell_set_invert (&cells);
  *cell = SOL_NOWHERE;
  if (sol_cell_set_next (&cells, cell))
    return true;

  /* On a citadel each would add 5 to the dread. */
  *cell = sol_cell (0, 1);
  while (cell->x < SOL_WIDTH - 1
         && sol_terrain_is_stronghold (sol_scenario_terrain (scenario, *cell)))
    cell->x++;
  return false;
}

static void
compile_places (const SolScenario *scenario, SolImage *image)
{
  SolCell parking;
  const guint8 spare_race =
      sol_scenario_parking (scenario, &parking) ? SOL_RACE_FREE : SOL_RACE_DOOMDARK;

  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      const SolPlace *place = &scenario->places[i];
      const SolPlaceRecord spare = i < SOL_N_GARRISONS
                                       ? (SolPlaceRecord){ parking, (guint8) i, (guint8) i }
                                       : (SolPlaceRecord){ 0 };
      const int kind =
          place->race | (place->riders ? SOL_GARRISON_RIDERS : 0) | place->padding << 3;

      image->places[i] =
          place->used ? (SolPlaceRecord){ place->at, place->left, place->right } : spare;
      if (i < SOL_N_GARRISONS)
        image->garrisons[i] = place->used ? (SolGarrisonRecord){ (guint8) kind, place->size }
                                          : (SolGarrisonRecord){ spare_race, 0 };
    }
}

static void
compile_regiments (const SolScenario *scenario, SolImage *image)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &scenario->regiments[i];

      image->regiments[i] = (SolRegimentRecord){
        .x_order = (guint8) ((regiment->at.x & SOL_REGIMENT_X_MASK)
                             | regiment->order << SOL_REGIMENT_ORDER_SHIFT),
        .y_riders = (guint8) ((regiment->at.y & SOL_REGIMENT_Y_MASK)
                              | (regiment->riders ? SOL_REGIMENT_RIDERS : 0)),
        .size = regiment->size,
        .target = regiment->target,
      };
    }
}

static void
compile_land (const SolScenario *scenario, SolImage *image)
{
  const SolLeftovers *leftovers = &scenario->leftovers;
  SolCellSet markers;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      image->land[i] = (guint8) (scenario->layers[SOL_LAYER_TERRAIN][i]
                                 | scenario->layers[SOL_LAYER_OBJECT][i] << SOL_OBJECT_SHIFT);
      image->domains[i] =
          (guint8) (scenario->layers[SOL_LAYER_DOMAIN][i]
                    | scenario->layers[SOL_LAYER_SEPARATOR][i] * SOL_DOMAIN_SEPARATOR);
    }
  sol_scenario_find_armies (scenario, &markers);
  sol_cell_set_unite (&markers, &leftovers->stale_markers);
  sol_cell_set_subtract (&markers, &leftovers->missing_markers);
  SOL_FOR_CELLS (cell, &markers)
    if (sol_scenario_terrain (scenario, cell) == SOL_TERRAIN_PLAINS)
      image->land[sol_cell_index (cell)] -= SOL_TERRAIN_PLAINS - SOL_TERRAIN_ARMY;
  SOL_FOR_CELLS (cell, &leftovers->night_marks)
    image->domains[sol_cell_index (cell)] |= SOL_DOMAIN_MARK;
}

void
sol_scenario_compile (const SolScenario *scenario, SolImage *image)
{
  sol_image_set_days (image, scenario->days);
  image->current_lord = scenario->current_lord;
  memcpy (image->padding, scenario->leftovers.padding, sizeof image->padding);
  compile_places (scenario, image);
  compile_regiments (scenario, image);
  compile_lords (scenario, image);
  compile_land (scenario, image);
}
