/* The inside of the workbench, for its own files and for the shell that displays it. */
#pragma once

#include "editor/app/workbench.h"

/* Something that a menu or the shortcuts window lists. The texts are not yet translated. */
typedef struct
{
  char *action; /* "win.tool::brush", or NULL for a key that a widget handles */
  const char *label;
  const char *accel;
  const char *group; /* its heading among the shortcuts; NULL for that of its section */
  SolSection section;
  SolPage pages; /* 0 means the editor page alone */
} SolCommand;

typedef struct
{
  const SolToolOps *ops;
  gpointer data;
} SolTool;

typedef struct
{
  SolOverlayInfo info;
  gpointer data;
} SolOverlay;

/* Besides the public signals, the shell listens to:
 *
 *   "toast" (const char *text)
 *   "choose-file" (const SolFileRequest *)  a handler that returns a path stands in for the dialog
 */
struct _SolWorkbench
{
  GObject parent_instance;

  GtkWindow *window;
  SolDocument *document;
  GCancellable *cancellable;
  GArray *kept;

  SolCellSet selection;
  SolPieceSet picked;
  SolCell hover, cursor;
  gboolean hovering;
  gboolean layer_shown[SOL_N_VIEW_LAYERS];
  gboolean layer_locked[SOL_N_VIEW_LAYERS];
  SolPage page;

  GPtrArray *actions;
  GArray *commands;                     /* SolCommand */
  GtkShortcutController *keys;          /* these get what the focused widget leaves */
  GtkShortcutController *function_keys; /* and these come first, or GtkPaned would take F6 and F8 */

  GArray *tools;    /* SolTool */
  GArray *overlays; /* SolOverlay, by z */
  SolTool tool;
  gboolean in_stroke;
};

SolWorkbench *sol_workbench_new (GtkWindow *window, const SolScenario *scenario);

/* Cancels tasks and silences the workbench and its document, before the widgets go. */
void sol_workbench_shut_down (SolWorkbench *self);

void sol_workbench_emit (SolWorkbench *self, const char *signal);

void sol_workbench_init_actions (SolWorkbench *self);
void sol_workbench_init_tools (SolWorkbench *self);

/* Adds ACTION to the window and takes the caller's reference. */
void sol_workbench_adopt_action (SolWorkbench *self, GSimpleAction *action, SolPage pages);

/* Binds COMMAND's keys and lists it. Takes its action string. */
void sol_workbench_add_command (SolWorkbench *self, SolCommand command);

/* Enables the actions that belong to the page. */
void sol_workbench_update_actions (SolWorkbench *self);
