# Each folder adds its programs, built as bench/bench-NAME and run by `./dev bench` on a display:
#   benches += {'NAME': {'sources': files(...), 'dependencies': [...]}}
benches = {}

foreach folder : ['core', 'shell', 'land', 'draw', 'check', 'playtest', 'forecast', 'generate']
  subdir(folder)
endforeach

bench_lib = static_library('bench', 'bench.c', dependencies: io_dep, build_by_default: false)
bench_programs = []
foreach name, spec : benches
  bench_programs += executable('bench-' + name, spec['sources'],
    link_with: bench_lib,
    dependencies: [io_dep, spec.get('dependencies', [])],
    build_by_default: false,
  )
endforeach
alias_target('benches', bench_lib, bench_programs)
