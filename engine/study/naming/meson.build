engine_sources += files(
  'borders.c',
  'domains.c',
  'features.c',
  'fix-naming.c',
  'gazetteer.c',
  'spelling.c',
)
