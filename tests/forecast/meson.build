tests += {
  'players': {'sources': files('test-players.c', 'worlds.c')},
  'solver': {'sources': files('test-solver.c', 'worlds.c'), 'dependencies': [driver_dep]},
  'forecast': {'sources': files('test-forecast.c', 'worlds.c')},
  'forecast-command': {'sources': files('test-forecast-command.c', 'worlds.c')},
}
window_tests += {'forecast-panel': {'sources': files('test-forecast-panel.c', 'worlds.c')}}
