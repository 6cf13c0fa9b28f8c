io_sources = files('csv.c', 'file.c', 'install.c')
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
