io_sources = files(
  'choose.c',
  'fail.c',
  'file.c',
  'format.c',
  'script.c',
  'trace.c',
  'translations.c',
)
io_deps = [engine_dep, gio]

subdir('xml')
subdir('spectrum')
subdir('tiled')
subdir('packed')
subdir('report')

io_dep = declare_dependency(
  link_with: static_library('io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
