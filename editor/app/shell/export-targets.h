/* What can be exported: every format that is written, and the posters. */
#pragma once

#include "editor/draw/poster.h"
#include "io/format.h"

typedef struct
{
  const char *id, *label, *extension;
  const SolFormat *format; /* NULL for a poster */
  SolPictureFormat picture;
} SolExportTarget;

GArray *sol_export_targets_new (void);

/* A translated sentence on what the target is for, or "". */
const char *sol_export_target_purpose (const SolExportTarget *target);

gboolean sol_export_target_needs_game (const SolExportTarget *target);
gboolean sol_export_target_takes_screen (const SolExportTarget *target);
