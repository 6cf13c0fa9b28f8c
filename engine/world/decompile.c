/* From a memory image to the scenario that compiles to it. */
#include "engine/world/compile.h"

#include <string.h>

static void
take_regiments (SolScenario *scenario, const SolImage *image)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegimentRecord record = image->regiments[i];
      SolRegiment *regiment = &scenario->regiments[i];

      regiment->at = sol_regiment_cell (record);
      regiment->order = (guint8) sol_regiment_order (record);
      regiment->riders = sol_regiment_arm (record) == SOL_ARM_RIDERS;
      regiment->size = record.size;
      regiment->target = record.target;
    }
}

static void
take_place (SolScenario *scenario, const SolImage *image, guint index)
{
  const SolGarrisonRecord garrison =
      index < SOL_N_GARRISONS ? image->garrisons[index] : (SolGarrisonRecord){ 0 };

  scenario->places[index] = (SolPlace){
    .used = true,
    .at = image->places[index].at,
    .left = image->places[index].left,
    .right = image->places[index].right,
    .race = (guint8) sol_garrison_race (garrison),
    .riders = sol_garrison_arm (garrison) == SOL_ARM_RIDERS,
    .size = garrison.size,
    .padding = garrison.kind >> 3,
  };
}

/* A place is spare if it has the bytes that compiling gives a spare, and nothing leads to it. */
static void
take_places (SolScenario *scenario, const SolImage *image)
{
  bool needed[G_MAXUINT8 + 1] = { false };
  SolImage spares;

  memset (scenario->places, 0, sizeof scenario->places);
  sol_scenario_compile (scenario, &spares);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (memcmp (&image->places[i], &spares.places[i], sizeof *spares.places) != 0
        || (i < SOL_N_GARRISONS
            && memcmp (&image->garrisons[i], &spares.garrisons[i], sizeof *spares.garrisons) != 0))
      needed[i] = needed[image->places[i].left] = needed[image->places[i].right] = true;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (scenario->regiments[i].size != 0 && sol_order_targets_place (scenario->regiments[i].order))
      needed[scenario->regiments[i].target] = true;
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (needed[i])
      take_place (scenario, image, i);
}

static void
take_lords (SolScenario *scenario, const SolImage *image, const SolWords *words)
{
  SolImage again;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolLord *lord = &scenario->lords[i];
      const SolLordRecord *record = &image->lords[i];
      const SolLordRecord ghost = sol_lord_record_ghost (record);

      lord->record = *record;
      lord->unused = memcmp (record, &ghost, sizeof ghost) == 0;
      SOL_TEXT_SET (lord->name, record->word < SOL_N_DOMAINS ? "" : words->text[record->word]);
    }

  /* If the twins are not those that compiling would choose, they are just dead men. */
  sol_scenario_compile (scenario, &again);
  const bool twins_match = memcmp (again.lords, image->lords, sizeof again.lords) == 0;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolLord *lord = &scenario->lords[i];

      lord->unused = lord->unused && twins_match;
      if (lord->unused)
        {
          sol_lord_record_init (&lord->record, SOL_RACE_FREE, image->lords[i].at);
          lord->record.word = image->lords[i].word;
          lord->record.title = image->lords[i].title;
        }
    }
}

static void
take_layers (SolScenario *scenario, const SolImage *image)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const guint8 terrain = image->land[i] & SOL_TERRAIN_MASK;

      scenario->layers[SOL_LAYER_TERRAIN][i] =
          terrain == SOL_TERRAIN_ARMY ? SOL_TERRAIN_PLAINS : terrain;
      scenario->layers[SOL_LAYER_OBJECT][i] = image->land[i] >> SOL_OBJECT_SHIFT;
      scenario->layers[SOL_LAYER_DOMAIN][i] = image->domains[i] & SOL_DOMAIN_MASK;
      scenario->layers[SOL_LAYER_SEPARATOR][i] = (image->domains[i] & SOL_DOMAIN_SEPARATOR) != 0;
    }
}

static void
take_leftovers (SolScenario *scenario, const SolImage *image)
{
  SolLeftovers *leftovers = &scenario->leftovers;
  SolCellSet armies;

  memset (leftovers, 0, sizeof *leftovers);
  memcpy (leftovers->padding, image->padding, sizeof image->padding);
  sol_scenario_find_armies (scenario, &armies);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const SolTerrain terrain = image->land[i] & SOL_TERRAIN_MASK;

      if (terrain == SOL_TERRAIN_ARMY && !sol_cell_set_has (&armies, cell))
        sol_cell_set_add (&leftovers->stale_markers, cell);
      if (terrain == SOL_TERRAIN_PLAINS && sol_cell_set_has (&armies, cell))
        sol_cell_set_add (&leftovers->missing_markers, cell);
      if (image->domains[i] & SOL_DOMAIN_MARK)
        sol_cell_set_add (&leftovers->night_marks, cell);
    }
}

void
sol_scenario_set_image (SolScenario *scenario, const SolImage *image, const SolWords *words)
{
  scenario->days = (guint16) sol_image_days (image);
  scenario->current_lord = image->current_lord;
  take_layers (scenario, image);
  take_regiments (scenario, image);
  take_places (scenario, image);
  take_lords (scenario, image, words);
  take_leftovers (scenario, image);
}
