tests += {
  'draw': {
    'sources': files('test-draw.c', 'landscape.c', 'map.c', 'poster.c'),
    'dependencies': [draw_dep],
  },
}
