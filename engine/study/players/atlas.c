/* Keeps the costs of the ways to each goal. */
#include "engine/study/players/atlas.h"

enum
{
  MOST_KEPT = 1024, /* 8 MB */
};

struct SolAtlas
{
  guint8 land[SOL_N_CELLS];
  guint8 tolls[2][SOL_N_CELLS]; /* alone, and armed */
  GHashTable *kept;
  SolWays ways;
};

static void
add_enemy_tolls (SolAtlas *atlas, SolCell cell)
{
  if (!sol_cell_is_on_map (cell))
    return;
  atlas->tolls[false][sol_cell_index (cell)] = 2 * SOL_PRICE_HAZARD;
  atlas->tolls[true][sol_cell_index (cell)] = SOL_PRICE_STORM;
}

SolAtlas *
sol_atlas_new (const SolGame *start)
{
  const SolImage *image = &start->image;
  SolAtlas *atlas = g_new0 (SolAtlas, 1);

  memcpy (atlas->land, image->land, sizeof atlas->land);
  atlas->kept = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (sol_object_is_beast (image->land[i] >> SOL_OBJECT_SHIFT))
      atlas->tolls[false][i] = SOL_PRICE_HAZARD;

  /* Only the enemies who stay where they are. */
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (image->garrisons[i].size != 0 && sol_garrison_side (image->garrisons[i]) == SOL_SIDE_DARK)
      add_enemy_tolls (atlas, image->places[i].at);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (image->regiments[i].size != 0
        && sol_regiment_order (image->regiments[i]) == SOL_ORDER_GO_TO)
      add_enemy_tolls (atlas, sol_regiment_cell (image->regiments[i]));
  return atlas;
}

void
sol_atlas_free (SolAtlas *atlas)
{
  g_hash_table_unref (atlas->kept);
  g_free (atlas);
}

const guint16 *
sol_atlas_costs (SolAtlas *atlas, SolCell goal, SolGait gait, bool armed)
{
  const guint manner =
      (guint) armed | (guint) gait.mounted << 1 | (guint) gait.fey << 2 | (guint) gait.flies << 3;
  const gpointer key = GUINT_TO_POINTER (manner * SOL_N_CELLS + sol_cell_index (goal));
  guint16 *costs = g_hash_table_lookup (atlas->kept, key);

  if (costs == NULL)
    {
      sol_ways_search (&atlas->ways, &(SolWaysQuery){ .kind = SOL_WAYS_TO,
                                                      .land = atlas->land,
                                                      .gait = gait,
                                                      .origin = goal,
                                                      .tolls = atlas->tolls[armed] });
      costs = g_memdup2 (atlas->ways.cost, sizeof atlas->ways.cost);
      g_hash_table_insert (atlas->kept, key, costs);
    }
  return costs;
}

void
sol_atlas_trim (SolAtlas *atlas)
{
  if (g_hash_table_size (atlas->kept) > MOST_KEPT)
    g_hash_table_remove_all (atlas->kept);
}
