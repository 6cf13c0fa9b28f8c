check_cases = files('cases-errors.c', 'cases-naming.c', 'cases-warnings.c', 'world.c')

tests += {
  'check': {'sources': files('test-check.c') + check_cases},
  'naming': {'sources': files('test-naming.c', 'world.c')},
  'check-real-game': {
    'sources': files('test-check-real-game.c') + check_cases,
    'dependencies': [driver_dep],
  },
}
window_tests += {'check-window': {'sources': files('test-check-window.c', 'world.c')}}
