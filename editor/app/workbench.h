/* All that a feature sees of its window: the document, the shared editing state, and the places
 * where it can add actions, tools, overlays, panels and pages. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "editor/app/tool.h"

/* Signals, without an argument unless one is named. Each comes only on a real change, and none
 * comes once the window has begun to close.
 *
 *   "selection-changed"  "picked-changed"  "hover-changed"  "cursor-changed"
 *   "layers-changed"     "tool-changed"    "page-changed"
 *   "redraw"                            the map must be drawn again
 *   "reveal" (const SolCellSet *cells)  the map must bring these into view
 *
 * Connect widgets with g_signal_connect_object. The *Info structures below are copied, but not
 * their strings: use literals, marked with N_() where a user reads them. */
#define SOL_TYPE_WORKBENCH (sol_workbench_get_type ())
G_DECLARE_FINAL_TYPE (SolWorkbench, sol_workbench, SOL, WORKBENCH, GObject)

SolDocument *sol_workbench_get_document (SolWorkbench *self);
const SolScenario *sol_workbench_get_scenario (SolWorkbench *self);
GtkWindow *sol_workbench_get_window (SolWorkbench *self);

/* Cancelled when the window closes. Give it to every GTask. */
GCancellable *sol_workbench_get_cancellable (SolWorkbench *self);

/* Keeps a feature's state under KEY, and frees it after the window's widgets have gone. */
void sol_workbench_keep (SolWorkbench *self, const char *key, gpointer data,
                         GDestroyNotify destroy);
gpointer sol_workbench_lookup (SolWorkbench *self, const char *key);

/* ---- Editing state. Opening another scenario empties the selection and the picked pieces. ---- */

/* The getters never return NULL; the setters take it to mean none. */
const SolCellSet *sol_workbench_get_selection (SolWorkbench *self);
void sol_workbench_set_selection (SolWorkbench *self, const SolCellSet *cells);
const SolPieceSet *sol_workbench_get_picked (SolWorkbench *self);
void sol_workbench_set_picked (SolWorkbench *self, const SolPieceSet *pieces);
void sol_workbench_pick (SolWorkbench *self, SolPiece piece);

/* The cell under the pointer. FALSE, and NULL for the setter, mean that there is none. */
gboolean sol_workbench_get_hover (SolWorkbench *self, SolCell *cell);
void sol_workbench_set_hover (SolWorkbench *self, const SolCell *cell);

/* The cell last clicked, or reached with the arrow keys. */
SolCell sol_workbench_get_cursor (SolWorkbench *self);
void sol_workbench_set_cursor (SolWorkbench *self, SolCell cell);

/* The cell under the pointer, or else the cursor. */
SolCell sol_workbench_get_pointed_cell (SolWorkbench *self);

typedef enum
{
  SOL_VIEW_LAYER_TERRAIN,
  SOL_VIEW_LAYER_OBJECTS,
  SOL_VIEW_LAYER_DOMAINS,
  SOL_VIEW_LAYER_SEPARATORS,
  SOL_VIEW_LAYER_LORDS,
  SOL_VIEW_LAYER_STRONGHOLDS,
  SOL_VIEW_LAYER_REGIMENTS,
  SOL_VIEW_LAYER_ROUTES,
  SOL_N_VIEW_LAYERS
} SolViewLayer;

/* At first none is locked, and all but the separators are shown. */
gboolean sol_workbench_get_layer_shown (SolWorkbench *self, SolViewLayer layer);
void sol_workbench_set_layer_shown (SolWorkbench *self, SolViewLayer layer, gboolean shown);
gboolean sol_workbench_get_layer_locked (SolWorkbench *self, SolViewLayer layer);
void sol_workbench_set_layer_locked (SolWorkbench *self, SolViewLayer layer, gboolean locked);

/* Shows the editor page and has the map bring cells into view. One cell becomes the cursor. */
void sol_workbench_reveal (SolWorkbench *self, const SolCellSet *cells);
void sol_workbench_reveal_cell (SolWorkbench *self, SolCell cell);

void sol_workbench_redraw (SolWorkbench *self);

/* ---- Telling and asking the author. All text is plain, never markup. ---- */

void sol_workbench_toast (SolWorkbench *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sol_workbench_show_error (SolWorkbench *self, const char *heading, const GError *error);

/* Called with a local path, and not at all if the author cancels or the window closes. */
typedef void (*SolPathFunc) (SolWorkbench *workbench, const char *path, gpointer data);

typedef struct
{
  const char *title;       /* translated */
  const char *save_as;     /* the name to suggest for a new file; NULL to open one */
  const char *filter_name; /* translated; NULL for any file */
  const char *suffixes;    /* "png jpg", in any letter case */
} SolFileRequest;

/* DESTROY, which may be NULL, frees DATA however the question ends. */
void sol_workbench_choose_file (SolWorkbench *self, const SolFileRequest *request,
                                SolPathFunc chosen, gpointer data, GDestroyNotify destroy);

/* Reads a file of any format, asking and telling what Open would, but leaves the document alone.
 * DONE is not called if that fails, the author cancels or the window closes. */
typedef void (*SolScenarioFunc) (SolWorkbench *workbench, const SolScenario *scenario,
                                 gpointer data);
void sol_workbench_read_file (SolWorkbench *self, const char *path, SolScenarioFunc done,
                              gpointer data);

/* Opens the Export dialog on a copy of SCENARIO. FORMAT is an id from io/format.h, or NULL. */
void sol_workbench_export (SolWorkbench *self, const SolScenario *scenario, const char *format);

/* Opens a copy of SCENARIO as untitled work: here if the window holds none, else in a new one. */
void sol_workbench_open_scenario (SolWorkbench *self, const SolScenario *scenario);

/* The file's name without its extension, or "Untitled", for naming files made from it. */
char *sol_workbench_dup_file_stem (SolWorkbench *self);

/* ---- Pages, which fill the window below the header bar ---- */

typedef enum
{
  SOL_PAGE_EDITOR = 1 << 0,
  SOL_PAGE_START = 1 << 1,
  SOL_PAGE_PLAYTEST = 1 << 2,
  SOL_PAGE_ANY = SOL_PAGE_EDITOR | SOL_PAGE_START | SOL_PAGE_PLAYTEST
} SolPage;

/* Builds a widget when it is first shown. */
typedef GtkWidget *(*SolBuildFunc) (SolWorkbench *workbench, gpointer data);

/* The header's Play button activates win.play. On the playtest page it gives way to a button for
 * win.stop, which returns to the editor, as an Esc that the page leaves unused does. */
void sol_workbench_add_page (SolWorkbench *self, SolPage page, SolBuildFunc build, gpointer data);
void sol_workbench_show_page (SolWorkbench *self, SolPage page);
SolPage sol_workbench_get_page (SolWorkbench *self);

/* ---- Actions. The menus and the shortcuts window are built from these. ---- */

typedef enum
{
  SOL_SECTION_NONE, /* in no menu */
  SOL_SECTION_FILE,
  SOL_SECTION_EXPORT,
  SOL_SECTION_EDIT,   /* clipboard, flip, find */
  SOL_SECTION_SELECT, /* all, none, invert */
  SOL_SECTION_VIEW,   /* zoom, go to */
  SOL_SECTION_OVERLAYS,
  SOL_SECTION_PANELS,
  SOL_SECTION_WORLD, /* generate, fix naming, recruiting chart */
  SOL_SECTION_PLAY,  /* play, forecast, solve */
  SOL_SECTION_HELP,
  SOL_N_SECTIONS
} SolSection;

/* The focused widget sees a key first, and keys without Ctrl or Alt never fire while the author
 * is typing. A test holds that no two actions on one page share a key. */
typedef struct
{
  const char *name;  /* "fix-naming", for win.fix-naming */
  const char *label; /* N_("Fix Naming…") */
  const char *accel; /* "<Ctrl>k", several apart by spaces, or NULL */
  SolSection section;
  void (*activate) (SolWorkbench *workbench, gpointer data);
  SolPage pages; /* where it works; 0 means the editor page alone */
} SolActionInfo;

void sol_workbench_add_actions (SolWorkbench *self, const SolActionInfo *actions, gsize n_actions,
                                gpointer data);
void sol_workbench_set_action_enabled (SolWorkbench *self, const char *name, gboolean enabled);
void sol_workbench_activate (SolWorkbench *self, const char *name);

/* Lists, in the shortcuts window, a key that a widget handles itself. Mark GROUP and LABEL N_(). */
void sol_workbench_describe_key (SolWorkbench *self, const char *group, const char *label,
                                 const char *accel);

/* ---- Tools. The first one added is ready when the window opens. ---- */

void sol_workbench_add_tool (SolWorkbench *self, const SolToolOps *ops, gpointer data);
void sol_workbench_set_tool (SolWorkbench *self, const char *id);
const SolToolOps *sol_workbench_get_tool (SolWorkbench *self);

/* For the map, which passes its input on. These also keep the hovered and the cursor cell. */
void sol_workbench_tool_press (SolWorkbench *self, const SolPointer *pointer);
void sol_workbench_tool_drag (SolWorkbench *self, const SolPointer *pointer);
void sol_workbench_tool_release (SolWorkbench *self, const SolPointer *pointer);
void sol_workbench_tool_hover (SolWorkbench *self, const SolPointer *pointer);
gboolean sol_workbench_tool_key (SolWorkbench *self, guint keyval, GdkModifierType modifiers);

/* Abandons the stroke, whose remaining events are ignored. Returns whether there was anything to
 * abandon. The window does this on Esc; if there was not, it empties the selection and picks. */
gboolean sol_workbench_tool_cancel (SolWorkbench *self);
gboolean sol_workbench_is_in_stroke (SolWorkbench *self);

/* ---- Overlays on the map ---- */

typedef struct
{
  const char *id;
  const char *label; /* if not NULL, the View menu has a toggle for it: win.overlay-ID */
  const char *accel;
  gboolean shown; /* at first */
  int z;          /* higher is drawn later */
  void (*draw) (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data);
} SolOverlayInfo;

void sol_workbench_add_overlay (SolWorkbench *self, const SolOverlayInfo *info, gpointer data);
gboolean sol_workbench_get_overlay_shown (SolWorkbench *self, const char *id);
void sol_workbench_set_overlay_shown (SolWorkbench *self, const char *id, gboolean shown);

/* For the map: draws the overlays that are shown, and then the tool's preview. */
void sol_workbench_draw_overlays (SolWorkbench *self, cairo_t *cr, const SolViewport *viewport);

/* ---- The parts of the editor page ---- */

typedef enum
{
  SOL_AREA_LEFT,   /* 220 pixels wide, below the tool's options; its panels are all shown */
  SOL_AREA_RIGHT,  /* 340 wide, one panel at a time, under a heading with its title */
  SOL_AREA_BOTTOM, /* about 890 by 260, one panel at a time; closed at first */
} SolArea;

/* A panel does its own scrolling and margins. It should rest while it is not mapped. */
typedef struct
{
  const char *id; /* "lords": shown by the action win.panel::lords */
  const char *title;
  const char *icon_name;
  SolArea area;
  SolBuildFunc build;
  int order; /* lower comes first; equals stay in the order in which they were added */
} SolPanelInfo;

void sol_workbench_add_panel (SolWorkbench *self, const SolPanelInfo *info, gpointer data);

/* Opens the panel's area on it, and returns its widget, which is built by then. */
GtkWidget *sol_workbench_show_panel (SolWorkbench *self, const char *id);

/* Whether the panel is the one that its area shows. FALSE if there is no such panel. */
gboolean sol_workbench_is_panel_shown (SolWorkbench *self, const char *id);

/* A count on the panel's button, red if URGENT; 0 for none. */
void sol_workbench_set_panel_badge (SolWorkbench *self, const char *id, guint count,
                                    gboolean urgent);

/* The map, which takes the focus whenever the editor page is shown. */
void sol_workbench_set_centre (SolWorkbench *self, GtkWidget *map);
GtkWidget *sol_workbench_get_centre (SolWorkbench *self);

/* GTK_PACK_START is for the cell read-out, GTK_PACK_END for short counters. */
void sol_workbench_add_status (SolWorkbench *self, GtkWidget *item, GtkPackType side);

/* Loads a style sheet from a resource, once for all windows. */
void sol_workbench_add_style (SolWorkbench *self, const char *resource_path);
