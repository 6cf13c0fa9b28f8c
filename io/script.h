/* Play scripts and traces: one action a line. */
#pragma once

#include "engine/play/game.h"

typedef struct
{
  GArray *actions; /* SolAction */
  GArray *lines;   /* guint: where each action stood in its file; empty if it had none */
  bool has_seed;   /* from a "# seed N" line before the first action */
  guint64 seed;
} SolScript;

SolScript *sol_script_new (void);
void sol_script_free (SolScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolScript, sol_script_free)

/* `path` names the text in messages. */
SolScript *sol_script_parse (const char *text, gsize length, const char *path, GError **error);
SolScript *sol_script_load (const char *path, GError **error);
char *sol_script_to_text (const SolScript *script);

/* Appends "face 3", with no line end. */
void sol_action_append (GString *text, SolAction action);

/* Plays one action and appends its line of a trace. */
SolRefusal sol_trace_act (SolGame *game, SolAction action, GString *text);
