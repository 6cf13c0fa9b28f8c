tests += {
  'players': {'sources': files('players.c', 'worlds.c')},
  'solver': {'sources': files('solver.c', 'worlds.c'), 'dependencies': [driver_dep]},
  'forecast': {'sources': files('forecast.c', 'worlds.c')},
  'forecast-command': {'sources': files('command.c', 'worlds.c')},
}
window_tests += {'forecast-panel': {'sources': files('panel.c', 'worlds.c')}}
