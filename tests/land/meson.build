tests += {
  'land': {'sources': files('test-land.c')},
  'clip': {'sources': files('test-clip.c')},
  'random-edits': {'sources': files('test-random-edits.c'), 'dependencies': [app_dep]},
}
window_tests += {
  'accessible': {'sources': files('test-accessible.c')},
  'land-window': {'sources': files('test-land-window.c')},
}
