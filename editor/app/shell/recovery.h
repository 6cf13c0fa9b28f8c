/* Copies of unsaved work, kept where they outlive a crash.
 *
 * Each window with unsaved work has a folder in solstice/recovery of the user's state folder, and
 * holds a lock on it. The system drops the lock when the process dies, however it dies: so a folder
 * that can be locked holds work that was lost. */
#pragma once

#include <gio/gio.h>

#include "editor/app/shell/origin.h"
#include "engine/world/scenario.h"

typedef struct _SolRecovery SolRecovery;

/* Touches the disk only when first written. */
SolRecovery *sol_recovery_new (void);

/* Leaves the copy on disk, to be recovered. */
void sol_recovery_unref (SolRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolRecovery, sol_recovery_unref)

/* Writes on a thread. The result is a GTask's boolean. A later write or removal always wins. */
void sol_recovery_write_async (SolRecovery *self, const SolScenario *scenario,
                               const SolOrigin *origin, GCancellable *cancellable,
                               GAsyncReadyCallback done, gpointer data);

/* Brings the copy up to date at once, if there is one. */
void sol_recovery_refresh (SolRecovery *self, const SolScenario *scenario, const SolOrigin *origin);

void sol_recovery_remove (SolRecovery *self);

/* Locks and returns the copies that no running window holds. */
GPtrArray *sol_recovery_find_lost (void);
gboolean sol_recovery_read (SolRecovery *self, SolScenario *scenario, SolOrigin *origin,
                            GError **error);
