/* What a tool implements: it turns input on the map into edits, and draws its own preview. */
#pragma once

#include <gtk/gtk.h>

#include "editor/draw/map.h"
#include "engine/world/scenario.h"

typedef struct
{
  double x, y;     /* in cells: (0.5, 0.5) is the middle of the top left one; may be off the map */
  SolCell cell;    /* the nearest cell, always on the map */
  gboolean on_map; /* whether (x, y) is */
  guint button;    /* GDK_BUTTON_PRIMARY or GDK_BUTTON_SECONDARY; 0 while hovering */
  GdkModifierType modifiers;
} SolPointer;

/* Tools of a group stand together in the strip, in the order in which they were added. */
typedef enum
{
  SOL_TOOL_GROUP_PAINT,
  SOL_TOOL_GROUP_SELECT,
  SOL_TOOL_GROUP_ARMIES,
  SOL_N_TOOL_GROUPS
} SolToolGroup;

/* Must outlive the window, so make it static. Mark the texts with N_(). Any function may be NULL.
 * DATA is what sol_workbench_add_tool was given.
 *
 * A stroke is a press, any number of drags, and then a release or a cancel. Edit during it with
 * sol_document_edit_merging: the workbench closes the undo step after the release, and takes it
 * back after a cancel. The keyboard makes strokes too, at the middle of the cursor cell. */
typedef struct
{
  const char *id; /* "brush": chosen by the action win.tool::brush */
  const char *label;
  const char *hint; /* one short sentence on how to use it, for the status bar */
  const char *icon_name;
  const char *accel;  /* "b" */
  const char *cursor; /* a CSS cursor name, or NULL for the arrow */
  SolToolGroup group;

  void (*activate) (gpointer data);
  void (*deactivate) (gpointer data);

  void (*press) (gpointer data, const SolPointer *pointer);
  void (*drag) (gpointer data, const SolPointer *pointer);
  void (*release) (gpointer data, const SolPointer *pointer);

  /* POINTER is NULL when it has left the map. */
  void (*hover) (gpointer data, const SolPointer *pointer);

  /* A key pressed on the map. Returns whether it was used. */
  gboolean (*key) (gpointer data, guint keyval, GdkModifierType modifiers);

  /* Esc, an undo or a change of tool: drop whatever is half done. Returns whether anything was. */
  gboolean (*cancel) (gpointer data);

  /* Draws the preview above every overlay. The map is redrawn after each event above. */
  void (*draw) (gpointer data, cairo_t *cr, const SolViewport *viewport);

  /* Builds the options, once, when the tool is first chosen. They stand above the palette, in a
   * column 200 pixels wide. */
  GtkWidget *(*build_options) (gpointer data);
} SolToolOps;
