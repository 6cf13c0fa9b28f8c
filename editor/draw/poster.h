/* A poster of the map, or a landscape, as the bytes of a picture file. Safe on any thread. */
#pragma once

#include "editor/draw/landscape.h"

typedef enum
{
  SOL_PICTURE_PNG,
  SOL_PICTURE_SVG,
  SOL_PICTURE_PDF,
  SOL_N_PICTURE_FORMATS,
} SolPictureFormat;

enum
{
  SOL_POSTER_MIN_CELL = 8,
  SOL_POSTER_USUAL_CELL = 32,
  SOL_POSTER_MAX_CELL = 128,
};

typedef struct
{
  SolPictureFormat format;
  int cell;     /* pixels, or points, to a cell, within the limits above; 0 for the usual */
  bool players; /* leaves out objects, relics, landmarks, enemies and routes */
  bool dark;
} SolPosterOptions;

/* The format that a file name's extension asks for, in any letter case; false if none does. */
bool sol_picture_format_for (const char *path, SolPictureFormat *format);

/* The map with its title, coordinates, labels and legend. */
GBytes *sol_poster_render (const SolScenario *scenario, const SolPosterOptions *options);

GBytes *sol_poster_render_view (const SolScenario *scenario, const SolView *view,
                                SolPictureFormat format);
