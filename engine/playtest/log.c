/* All that one action brought about, kept with its words so that it can be read afterwards. */
#include "engine/playtest/log.h"

#include "engine/play/prose.h"

typedef struct
{
  SolLog *log;
  const SolScenario *scenario;
  const SolGame *game;
} Scribe;

static void
clear_entry (gpointer data)
{
  SolEntry *entry = data;

  g_free ((gpointer) entry->event.battle);
  g_free (entry->text);
}

static void
hear (const SolEvent *event, gpointer data)
{
  const Scribe *scribe = data;
  SolEntry entry = { *event, sol_tell_event (scribe->scenario, scribe->game, event) };

  entry.event.battle = g_memdup2 (event->battle, sizeof *event->battle);
  g_array_append_val (scribe->log->entries, entry);
}

SolLog *
sol_log_new (const SolScenario *scenario, SolGame *game, SolAction action)
{
  SolLog *log = g_new (SolLog, 1);
  Scribe scribe = { log, scenario, game };

  log->entries = g_array_new (FALSE, FALSE, sizeof (SolEntry));
  g_array_set_clear_func (log->entries, clear_entry);
  memcpy (log->garrisons, game->image.garrisons, sizeof log->garrisons);
  sol_game_act (game, action, &(SolListener){ .hear = hear, .data = &scribe });
  return log;
}

void
sol_log_free (SolLog *log)
{
  g_array_unref (log->entries);
  g_free (log);
}

const SolEntry *
sol_log_find (const SolLog *log, SolEventKind kind)
{
  for (guint i = 0; i < log->entries->len; i++)
    if (sol_log_entry (log, i)->event.kind == kind)
      return sol_log_entry (log, i);
  return NULL;
}

static bool
befell_a_stranger (const SolEvent *event, const SolGame *game)
{
  return (event->kind == SOL_EVENT_LOST_HORSE || event->kind == SOL_EVENT_FLED
          || event->kind == SOL_EVENT_DIED)
         && event->who >= SOL_N_COMPANIONS
         && game->image.lords[event->who].command == SOL_COMMAND_NONE;
}

char *
sol_log_news (const SolLog *log, const SolGame *game, const char *separator)
{
  GString *news = g_string_new (NULL);

  for (guint i = 0; i < log->entries->len; i++)
    {
      const SolEntry *entry = sol_log_entry (log, i);

      if (sol_event_is_news (&entry->event)
          && (game == NULL || !befell_a_stranger (&entry->event, game)))
        sol_list_append (news, separator, entry->text);
    }
  return g_string_free (news, FALSE);
}

/* Whose march an event is part of: a regiment, a self-willed lord, or SOL_PIECE_NONE. */
static SolPiece
marcher_of (const SolEvent *event)
{
  switch (event->kind)
    {
    case SOL_EVENT_MARCHED:
    case SOL_EVENT_HALTED:
    case SOL_EVENT_FORKED:
      return sol_piece (SOL_PIECE_REGIMENT, event->who);
    case SOL_EVENT_AIMED:
    case SOL_EVENT_ROAMED:
      return sol_piece (SOL_PIECE_LORD, event->who);
    default:
      return SOL_NO_PIECE;
    }
}

static void
clear_march (gpointer data)
{
  SolMarch *march = data;

  g_array_unref (march->cells);
  g_string_free (march->reason, TRUE);
}

static SolMarch *
find_or_add_march (GArray *marches, SolPiece who, SolCell start)
{
  for (guint i = marches->len; i-- > 0;)
    {
      SolMarch *march = &g_array_index (marches, SolMarch, i);

      if (march->who.kind == who.kind && march->who.index == who.index)
        return march;
    }

  SolMarch march = { who, g_array_new (FALSE, FALSE, sizeof (SolCell)), g_string_new (NULL) };
  g_array_append_val (march.cells, start);
  g_array_append_val (marches, march);
  return &g_array_index (marches, SolMarch, marches->len - 1);
}

static int
movers_first (gconstpointer a, gconstpointer b)
{
  return (((const SolMarch *) b)->cells->len > 1) - (((const SolMarch *) a)->cells->len > 1);
}

GArray *
sol_log_marches (const SolLog *log)
{
  GArray *marches = g_array_new (FALSE, FALSE, sizeof (SolMarch));

  g_array_set_clear_func (marches, clear_march);
  for (guint i = 0; i < log->entries->len; i++)
    {
      const SolEntry *entry = sol_log_entry (log, i);
      const SolEvent *event = &entry->event;
      const SolPiece who = marcher_of (event);
      const bool steps = event->kind == SOL_EVENT_MARCHED || event->kind == SOL_EVENT_ROAMED;

      if (who.kind == SOL_PIECE_NONE)
        continue;

      SolMarch *march = find_or_add_march (marches, who, steps ? event->from : event->cell);
      if (steps)
        g_array_append_val (march->cells, event->cell);
      if (strstr (march->reason->str, entry->text) == NULL)
        sol_list_append (march->reason, "\n", entry->text);
    }
  g_array_sort (marches, movers_first); /* stable */
  return marches;
}
