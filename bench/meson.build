# Each is built as bench/bench-NAME, and `./dev bench` runs it on a display of its own.
benches = {
  'check': [],
  'commands': [],
  'forecast': [],
  'frames': [window_support_dep],
  'generate': [],
  'launch': [dependency('x11')],
  'panels': [window_support_dep],
  'pictures': [draw_dep],
  'playtest': [app_dep],
}

bench_lib = static_library('bench', 'bench.c', 'worlds.c',
  dependencies: io_dep,
  build_by_default: false,
)
bench_programs = [
  executable('empty-window', 'empty-window.c',
    dependencies: dependency('libadwaita-1', include_type: 'system'),
    build_by_default: false,
  ),
]
foreach name, dependencies : benches
  bench_programs += executable('bench-' + name, name + '.c',
    link_with: bench_lib,
    dependencies: [io_dep, dependencies],
    build_by_default: false,
  )
endforeach
alias_target('benches', bench_programs)
