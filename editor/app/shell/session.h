/* The tie between a window's document and the disk: its file, which it watches, and its autosave.
 */
#pragma once

#include "editor/app/shell/recovery.h"
#include "editor/app/workbench.h"

/* What the author should be told, in a bar above the page. */
typedef enum
{
  SOL_NOTICE_NONE,
  SOL_NOTICE_RECOVERED,
  SOL_NOTICE_CHANGED_ON_DISK,
  SOL_NOTICE_DELETED,
  SOL_NOTICE_NO_AUTOSAVE,
} SolNotice;

/* Emits "changed" when the origin or the notice does. */
#define SOL_TYPE_SESSION (sol_session_get_type ())
G_DECLARE_FINAL_TYPE (SolSession, sol_session, SOL, SESSION, GObject)

void sol_session_install (SolWorkbench *workbench);
SolSession *sol_session_get (SolWorkbench *workbench);

const SolOrigin *sol_session_get_origin (SolSession *self);
SolNotice sol_session_get_notice (SolSession *self);
void sol_session_dismiss_notice (SolSession *self);

/* For the title bar: what the work is called, and where it is kept. */
char *sol_session_dup_name (SolSession *self);
char *sol_session_dup_place (SolSession *self);

/* For file choosers. The folder may be NULL. */
char *sol_session_dup_stem (SolSession *self);
GFile *sol_session_dup_folder (SolSession *self);

/* Replaces the document, without a question, and shows the editor. ORIGIN may be NULL. */
void sol_session_start (SolSession *self, const SolScenario *scenario, const SolOrigin *origin);

/* Carries on the lost work that the document was made from. Takes RECOVERY. */
void sol_session_resume (SolSession *self, SolRecovery *recovery, const SolOrigin *origin);

/* Whether another program has written the file since it was last read or saved. */
gboolean sol_session_is_stale (SolSession *self);

/* Reads the file again, as a step that can be undone. */
gboolean sol_session_reload (SolSession *self, GError **error);

/* Writes XML to PATH, which becomes the scenario's own file. */
gboolean sol_session_save (SolSession *self, const char *path, GError **error);
