/* A trace: each action with its outcome, its draws and the bytes that it changed. */
#include "io/script.h"

enum
{
  MAX_GAP = 2, /* unchanged bytes that a run may span */
};

static void
take_picture (const SolGame *game, SolImage *picture)
{
  *picture = game->image;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    picture->lords[i].courage = 0;
}

static void
append_changes (GString *text, const guint8 *before, const guint8 *after)
{
  static const char digits[] = "0123456789ABCDEF";

  for (guint at = 0; at < SOL_IMAGE_SIZE; at++)
    {
      if (before[at] == after[at])
        continue;

      guint last = at;
      for (guint next = at + 1; next < SOL_IMAGE_SIZE && next <= last + 1 + MAX_GAP; next++)
        if (before[next] != after[next])
          last = next;
      g_string_append_printf (text, " %04X:", SOL_IMAGE_ADDRESS + at);
      for (; at <= last; at++)
        g_string_append_len (text, (const char[]){ digits[after[at] >> 4], digits[after[at] & 15] },
                             2);
    }
}

SolRefusal
sol_trace_act (SolGame *game, SolAction action, GString *text)
{
  const guint64 draws = sol_random_draws (&game->random);
  SolImage before;
  SolImage after;

  take_picture (game, &before);

  const SolRefusal refusal = sol_game_act (game, action, NULL);
  take_picture (game, &after);
  sol_action_append (text, action);
  g_string_append_printf (text, " # %s %" G_GUINT64_FORMAT,
                          refusal != SOL_ALLOWED            ? "refused"
                          : game->ending != SOL_ENDING_NONE ? sol_endings[game->ending].id
                                                            : "ok",
                          sol_random_draws (&game->random) - draws);
  append_changes (text, (const guint8 *) &before, (const guint8 *) &after);
  g_string_append_c (text, '\n');
  return refusal;
}
