tests += {
  'draw': {
    'sources': files('main.c', 'landscape.c', 'map.c', 'poster.c'),
    'dependencies': [draw_dep],
  },
}
