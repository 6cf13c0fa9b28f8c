tests += {
  'playtest-timeline': {'sources': files('test-playtest-timeline.c', 'fixture.c')},
  'playtest-lords': {'sources': files('test-playtest-lords.c', 'fixture.c')},
  'playtest-keyboard': {'sources': files('test-playtest-keyboard.c')},
}
window_tests += {'playtest-window': {'sources': files('test-playtest-window.c', 'player.c', 'fixture.c')}}
