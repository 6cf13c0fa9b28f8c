tests += {
  'march': {'sources': files('test-march.c')},
  'real-rules': {'sources': files('test-real-rules.c'), 'dependencies': [driver_dep]},
  'relics': {'sources': files('test-relics.c')},
  'revenge': {'sources': files('test-revenge.c')},
  'traces': {'sources': files('test-traces.c')},
}
window_tests += {'rules-window': {'sources': files('test-rules-window.c')}}
