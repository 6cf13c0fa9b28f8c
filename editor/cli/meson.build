cli_sources = files(
  'check.c',
  'cli.c',
  'convert.c',
  'describe.c',
  'forecast.c',
  'generate.c',
  'main.c',
  'names.c',
  'play.c',
  'relic.c',
  'render.c',
  'solve.c',
)
