engine_sources += files(
  'liberties.c',
  'log.c',
  'sight.c',
  'tales.c',
  'thoughts.c',
  'timeline.c',
  'walk.c',
)
