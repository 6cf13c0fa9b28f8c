tests += {
  'islands': {'sources': files('islands.c')},
  'generate': {'sources': files('worlds.c')},
  'generate-stages': {'sources': files('stages.c')},
  'generate-command': {'sources': files('command.c'), 'dependencies': [driver_dep]},
}
window_tests += {'generate-window': {'sources': files('window.c')}}
