/* Dijkstra's search on a ring of buckets, since every step costs a small whole number. */
#include "engine/play/ways.h"

#include <string.h>

enum
{
  N_BUCKETS = 512, /* more than the dearest step with its toll */
  END = G_MAXUINT16,
};

/* A cell is queued at most once for each neighbour. */
typedef struct
{
  guint16 heads[N_BUCKETS];
  struct
  {
    guint16 cell, next;
  } entries[SOL_N_CELLS * SOL_N_DIRECTIONS + 1];
  guint16 n_entries;
  guint waiting;
} Queue;

static void
push (Queue *queue, guint cell, guint cost)
{
  guint16 *head = &queue->heads[cost % N_BUCKETS];

  queue->entries[queue->n_entries].cell = (guint16) cell;
  queue->entries[queue->n_entries].next = *head;
  *head = queue->n_entries++;
  queue->waiting++;
}

static void
relax_neighbours (SolWays *ways, const SolWaysQuery *query, Queue *queue, guint here)
{
  const SolCell cell = sol_cell_from_index (here);
  const guint so_far = ways->cost[here];
  const guint limit =
      query->kind == SOL_WAYS_BY_CLOCK ? (so_far / SOL_DAWN + 1) * SOL_DAWN : G_MAXUINT;

#pragma GCC unroll 8
  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      const SolCell neighbour = sol_cell_step (cell, direction);
      if (!sol_cell_is_on_map (neighbour))
        continue;

      const guint there = sol_cell_index (neighbour);
      if (ways->cost[there] <= so_far)
        continue;

      const guint entered = query->kind == SOL_WAYS_TO ? here : there;
      const SolTerrain terrain = query->land[entered] & SOL_TERRAIN_MASK;
      const guint toll = query->tolls != NULL ? query->tolls[entered] : 0;
      const guint cost =
          MIN (so_far + sol_step_cost (query->gait, terrain, direction), limit) + toll;

      if (cost < ways->cost[there] && terrain != SOL_TERRAIN_WASTES && toll != SOL_TOLL_CLOSED)
        {
          ways->cost[there] = (guint16) cost;
          ways->back[there] = (direction + 4) & 7;
          push (queue, there, cost);
        }
    }
}

void
sol_ways_search (SolWays *ways, const SolWaysQuery *query)
{
  Queue queue;

  memset (ways->cost, 0xFF, sizeof ways->cost);
  memset (ways->back, 0, sizeof ways->back);
  if (!sol_cell_is_on_map (query->origin))
    return;
  memset (queue.heads, 0xFF, sizeof queue.heads);
  queue.n_entries = 0;
  queue.waiting = 0;
  ways->cost[sol_cell_index (query->origin)] = query->spent;
  push (&queue, sol_cell_index (query->origin), query->spent);

  for (guint cost = query->spent; queue.waiting != 0; cost++)
    {
      guint entry = queue.heads[cost % N_BUCKETS];

      queue.heads[cost % N_BUCKETS] = END;
      for (; entry != END; entry = queue.entries[entry].next, queue.waiting--)
        if (ways->cost[queue.entries[entry].cell] == cost)
          relax_neighbours (ways, query, &queue, queue.entries[entry].cell);
    }
}

SolCell
sol_nearest_object (const guint8 *cells, guint shift, SolCell from, SolObject object)
{
  SolCell nearest = SOL_NOWHERE;
  guint least = G_MAXUINT;

  for (guint i = 0; i < SOL_N_CELLS && object != SOL_OBJECT_NOTHING; i++)
    if (G_UNLIKELY ((guint) cells[i] >> shift == object)
        && sol_cell_distance (from, sol_cell_from_index (i)) < least)
      {
        nearest = sol_cell_from_index (i);
        least = sol_cell_distance (from, nearest);
      }
  return nearest;
}
