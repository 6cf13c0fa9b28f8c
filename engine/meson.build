engine_sources = []

subdir('world')
subdir('play')
subdir('edit/land')
subdir('edit/armies')
subdir('edit/house')
subdir('playtest')
subdir('study/check')
subdir('study/naming')
subdir('study/players')
subdir('study/forecast')
subdir('generate')

engine_dep = declare_dependency(
  link_with: static_library('engine', engine_sources,
    c_args: cc.get_supported_arguments('-ftree-vectorize'), # for the night's loops
    include_directories: root,
    dependencies: [glib, libm],
  ),
  include_directories: root,
  dependencies: [glib, libm],
)
