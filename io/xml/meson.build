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
install_data('schema.rng', rename: 'scenario-1.rng', install_dir: pkgdatadir)
