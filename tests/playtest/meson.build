tests += {
  'playtest-timeline': {'sources': files('timeline.c', 'fixture.c')},
  'playtest-lords': {'sources': files('lords.c', 'fixture.c')},
  'playtest-keyboard': {'sources': files('keyboard.c')},
}
window_tests += {'playtest-window': {'sources': files('window.c', 'player.c', 'fixture.c')}}
