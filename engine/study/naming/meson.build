engine_sources += files(
  'borders.c',
  'domains.c',
  'fix-naming.c',
  'gazetteer.c',
  'namesakes.c',
  'spelling.c',
)
