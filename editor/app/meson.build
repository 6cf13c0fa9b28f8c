app_main = files('main.c')
app_sources = files(
  'document.c',
  'locks.c',
  'patch.c',
  'workbench-actions.c',
  'workbench-files.c',
  'workbench-parts.c',
  'workbench-tools.c',
  'workbench.c',
)
app_deps = [draw_dep, io_dep, dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')]

foreach folder : ['bake', 'shell', 'widgets', 'map', 'land', 'armies', 'names', 'problems',
                  'playtest', 'forecast', 'generate', 'rules']
  subdir(folder)
endforeach

# Linked whole, so that every folder's resources register themselves.
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources,
    dependencies: app_deps,
    implicit_include_directories: false, # or features.h would hide the C library's
  ),
  dependencies: app_deps,
)
