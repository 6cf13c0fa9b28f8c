io_sources += files(
  'csv.c',
  'forecast-csv.c',
  'forecast-json.c',
  'forecast-text.c',
  'gazetteer.c',
  'problems.c',
)
io_deps += dependency('json-glib-1.0', include_type: 'system')
