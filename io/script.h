/* Play scripts and traces: one action a line. */
#pragma once

#include "engine/playtest/timeline.h"

typedef struct
{
  GArray *actions; /* SolAction */
  bool has_seed;   /* from a "# seed N" line before the first action */
  guint64 seed;
  SolStart start; /* from a "start" line */
  GArray *lucks;  /* SolLuck, in order, from "luck" lines */
} SolScript;

SolScript *sol_script_new (void);
void sol_script_free (SolScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolScript, sol_script_free)

/* Adds what one line says. `path` and `number` name it in messages. */
bool sol_script_parse_line (SolScript *script, const char *line, const char *path, guint number,
                            GError **error);
SolScript *sol_script_parse (const char *text, gsize length, const char *path, GError **error);
SolScript *sol_script_load (const char *path, GError **error);
char *sol_script_to_text (const SolScript *script);

/* The text of the script that plays a record again. */
char *sol_record_to_text (const SolRecord *record);

/* Append the "# seed" and "start" lines; one "luck" line; and "face 3" with no line end. */
void sol_script_append_head (GString *text, const SolScript *script);
void sol_luck_append (GString *text, SolLuck luck);
void sol_action_append (GString *text, SolAction action);

/* Plays one action and appends its line of a trace. */
SolRefusal sol_trace_act (SolGame *game, SolAction action, GString *text);
