make_tiles = executable('make-tiles', 'make-tiles.c', 'layout.c',
  dependencies: [engine_dep, dependency('librsvg-2.0', include_type: 'system'), libm],
)
tile_pictures = custom_target('tile-pictures',
  output: 'tile-pictures.c',
  command: [make_tiles, meson.project_source_root() / 'icons'],
  depend_files: icon_files,
  capture: true,
  env: {'ASAN_OPTIONS': 'detect_leaks=0'}, # fontconfig keeps its caches
)

io_sources += tile_pictures
io_sources += files(
  'data.c',
  'layout.c',
  'node.c',
  'private.c',
  'read.c',
  'repaint.c',
  'tilesets.c',
  'write.c',
)
io_deps += dependency('libzstd', include_type: 'system')
