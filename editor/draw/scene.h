/* What stands where in a landscape: the part that drawing and hit-testing share. */
#pragma once

#include "editor/draw/icon.h"
#include "editor/draw/landscape.h"
#include "editor/draw/viewport.h"

enum
{
  SOL_SCENE_CAPACITY = 384,
};

typedef struct
{
  const SolIcon *icon;
  SolCell cell; /* may be off the map */
  SolPoint centre;
  double size;
  guint8 distance; /* in cells, up to SOL_VIEW_DEPTH: how hazy it is */
  bool figure;     /* a living thing, which is outlined more firmly than the land */
} SolProp;

/* In logical pixels. */
typedef struct
{
  double horizon;
  double unit;  /* the width of a cell one step ahead */
  double drop;  /* how far below the horizon its middle is */
  double width; /* of the view */
  guint n_props;
  SolProp props[SOL_SCENE_CAPACITY]; /* far ones first */
} SolScene;

void sol_scene_build (SolScene *scene, const SolScenario *scenario, const SolView *view);
