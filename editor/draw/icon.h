/* The art of icons/, compiled to tables of paths, and the light in which it is drawn. */
#pragma once

#include "editor/draw/raster.h"

#define SOL_ICON_SIDE 64.0
#define SOL_ICON_FEET 56.0 /* the line on which buildings and hills stand */

/* Two colours of the art have a role: a tone replaces the ink, and leaves lamplight alone. */
#define SOL_INK 0x33303b
#define SOL_LAMPLIGHT 0xffc94d
#define SOL_PAPER 0xf5eedb

typedef struct
{
  guint32 fill, stroke; /* ARGB; 0 for none */
  float width;
  guint32 first_step, first_number;
} SolIconShape;

typedef struct
{
  char name[32]; /* "terrain/keep" */
  guint16 first_shape, n_shapes;
  float left, top, right, bottom; /* of the paths, without their lines' width */
} SolIcon;

/* Written by icons/compile.py. */
extern const char sol_icon_steps[];     /* M, L, C and Z; a full stop ends a shape */
extern const gint16 sol_icon_numbers[]; /* in hundredths */
extern const SolIconShape sol_icon_shapes[];
extern const SolIcon sol_icons[]; /* sorted by name */
extern const guint sol_n_icons;

typedef struct
{
  SolColour light; /* multiplies every colour; its alpha is the icon's opacity */
  SolColour haze;  /* is then mixed in, by its alpha */
  SolColour ink;
  double line;    /* scales the lines' width */
  SolColour halo; /* a rim that sets the icon off from what is behind it */
} SolTone;

/* The art as it was drawn. */
extern const SolTone sol_plain_tone;

/* NULL if there is none of that name. */
const SolIcon *sol_icon_find (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* These take any byte. */
const SolIcon *sol_icon_terrain (SolTerrain terrain);
const SolIcon *sol_icon_object (SolObject object);
const SolIcon *sol_icon_race (SolRace race, bool mounted);
const SolIcon *sol_icon_army (SolRace race, SolArm arm);
const SolIcon *sol_icon_banner (SolRace race);
const SolIcon *sol_icon_shield (guint lord);
const SolIcon *sol_icon_mark (SolMark mark);
const SolIcon *sol_icon_regiment (bool riders);

void sol_icon_draw (cairo_t *cr, const SolIcon *icon, const SolTone *tone, double x, double y,
                    double size);

/* The same on a canvas. If that has pixels, a faded icon fades them all. */
void sol_icon_paint (const SolCanvas *canvas, const SolIcon *icon, const SolTone *tone, double x,
                     double y, double size);

/* How far lines and halo reach beyond the icon's paths, in pixels. */
double sol_icon_rim (const SolIcon *icon, const SolTone *tone, double size);

/* Whether a point of the icon's own square is painted. */
bool sol_icon_covers (const SolIcon *icon, double x, double y);

/* A number that looks random and is always the same for a place: it picks variants and jitter. */
static inline guint32
sol_scatter (int x, int y, guint32 salt)
{
  guint32 hash = (guint32) x * 0x9E3779B1U + (guint32) y * 0x85EBCA77U + salt * 0xC2B2AE3DU;

  hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
  hash = (hash ^ hash >> 12) * 0x297A2D39U;
  return hash ^ hash >> 15;
}

/* The same as a share from -1 to 1. */
static inline double
sol_jitter (int x, int y, guint32 salt)
{
  return (sol_scatter (x, y, salt) & 0xFFFF) / 32767.5 - 1;
}
