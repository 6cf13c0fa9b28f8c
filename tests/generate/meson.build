tests += {
  'islands': {'sources': files('test-islands.c')},
  'generate': {'sources': files('test-generate.c')},
  'generate-stages': {'sources': files('test-generate-stages.c')},
  'generate-command': {'sources': files('test-generate-command.c'), 'dependencies': [driver_dep]},
}
window_tests += {'generate-window': {'sources': files('test-generate-window.c')}}
