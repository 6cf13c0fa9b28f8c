io_sources = files('bin.c', 'csv.c', 'file.c', 'format.c', 'install.c', 'script.c', 'trace.c')
io_deps = [
  engine_dep,
  gio,
  dependency('libxml-2.0', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
]

subdir('xml')
subdir('spectrum')
subdir('tiled')
subdir('check')
subdir('forecast')

io_dep = declare_dependency(
  link_with: static_library('io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
