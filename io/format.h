/* The one table of file formats, and reading and writing through it. */
#pragma once

#include "engine/world/scenario.h"
#include "io/file.h"

typedef struct _SolFormat SolFormat;

/* What reading or writing has to say besides its result: translated plain sentences. */
typedef struct
{
  const SolFormat *format; /* the one that was read or written */
  GPtrArray *notes;        /* worth telling, but no reason to stop */
  GPtrArray *losses;       /* would play differently or show wrong names: needs `allow_loss` */
  GPtrArray *choices;      /* with SOL_IO_ERROR_CHOOSE, the saves on a tape */
} SolReport;

SolReport *sol_report_new (void);
void sol_report_free (SolReport *report);
void sol_report_note (SolReport *report, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sol_report_loss (SolReport *report, const char *format, ...) G_GNUC_PRINTF (2, 3);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolReport, sol_report_free)

/* All zeros are the defaults. */
typedef struct
{
  const char *game; /* path of the author's copy of the game */
  const SolScenario
      *open;  /* failing that, where a saved game gets its domains and names, and a map its notes */
  guint save; /* which of several saves, from 1 */
} SolReadOptions;

typedef struct
{
  const SolFormat *format; /* NULL to go by the extension */
  const char *game;        /* path of the author's copy of the game, which is never overwritten */
  const char *screen;      /* path of a .scr loading screen */
  bool map_screen;         /* use the map's picture as the loading screen */
  bool allow_loss;
} SolWriteOptions;

struct _SolFormat
{
  const char *id;        /* for --as */
  const char *label;     /* pass through _() */
  const char *extension; /* the usual one, without its dot */
  bool needs_game;       /* to write */

  /* Either may be NULL. `path` names the file in messages and anchors relative paths. */
  bool (*read) (GBytes *bytes, const char *path, const SolReadOptions *options,
                SolScenario *scenario, SolReport *report, GError **error);
  GBytes *(*write) (const SolScenario *scenario, const char *path, const SolWriteOptions *options,
                    SolReport *report, GError **error);
};

/* Every format, ending with NULL. */
extern const SolFormat *const sol_formats[];
extern const SolFormat sol_format_xml, sol_format_bin;

const SolFormat *sol_format_for_id (const char *id);
const SolFormat *sol_format_for_path (const char *path);

/* Reads any format that we know. On failure `scenario` is untouched. `options` and `report` may be
 * NULL. */
bool sol_read_bytes (GBytes *bytes, const char *path, const SolReadOptions *options,
                     SolScenario *scenario, SolReport *report, GError **error);
bool sol_read_file (const char *path, const SolReadOptions *options, SolScenario *scenario,
                    SolReport *report, GError **error);

/* Fail with SOL_IO_ERROR_LOSS if the report has losses that are not allowed. The first only makes
 * the bytes; the second also writes them, atomically. `options` and `report` may be NULL. */
GBytes *sol_write_bytes (const char *path, const SolScenario *scenario,
                         const SolWriteOptions *options, SolReport *report, GError **error);
bool sol_write_file (const char *path, const SolScenario *scenario, const SolWriteOptions *options,
                     SolReport *report, GError **error);
