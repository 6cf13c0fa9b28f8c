engine_sources += files(
  'atlas.c',
  'dream.c',
  'forage.c',
  'host.c',
  'outing.c',
  'player.c',
  'quest.c',
  'relics.c',
  'solver.c',
  'travel.c',
  'turn.c',
  'war.c',
)
