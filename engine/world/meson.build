engine_sources += files(
  'cell.c',
  'classic.c',
  'compile.c',
  'decompile.c',
  'names.c',
  'relic.c',
  'scenario.c',
  'tables.c',
  'text.c',
)
