tests += {
  'draw': {'sources': files('test-draw.c', 'draw.c'), 'dependencies': [draw_dep]},
  'map': {'sources': files('test-map.c', 'draw.c'), 'dependencies': [draw_dep]},
  'landscape': {'sources': files('test-landscape.c', 'draw.c'), 'dependencies': [draw_dep]},
  'poster': {'sources': files('test-poster.c', 'draw.c'), 'dependencies': [draw_dep]},
}
