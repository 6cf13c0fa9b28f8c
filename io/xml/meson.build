io_sources += files(
  'comments.c',
  'document.c',
  'fields.c',
  'ids.c',
  'read-map.c',
  'read-pieces.c',
  'read.c',
  'vocabulary.c',
  'write.c',
)
io_deps += dependency('libxml-2.0', include_type: 'system')

install_data('schema.rng', rename: 'scenario-1.rng', install_dir: pkgdatadir)
