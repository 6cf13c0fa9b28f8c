# Each folder adds its programs, built as tests/test-NAME. Its other files support them.
#   tests += {'NAME': {'sources': files('test-NAME.c', ...), 'dependencies': [...]}}
# Those in window_tests run on a display of their own.
tests = {}
window_tests = {}

subdir('support')
subdir('window-support')
foreach folder : ['spectrum', 'tiled', 'core', 'rules', 'draw', 'shell', 'land', 'armies',
                  'check', 'playtest', 'forecast', 'generate', 'scenarios']
  subdir(folder)
endforeach

test_env = {
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_SLICE': 'always-malloc',
  'GTK_A11Y': 'none',
  'GDK_BACKEND': 'x11',
  'GSK_RENDERER': 'cairo',
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# The same cases on every run. A test program that is run by itself picks a fresh seed.
seed = '--seed=R02S00000000000000000000000000001984'

foreach name, spec : tests + window_tests
  windowed = name in window_tests
  program = executable('test-' + name, spec['sources'],
    dependencies: [support_dep, windowed ? window_support_dep : [], spec.get('dependencies', [])],
  )
  test(name, windowed ? find_program('on-display') : program,
    args: [windowed ? program : [], seed],
    env: test_env,
    protocol: 'tap',
    suite: windowed ? 'window' : 'plain',
    priority: windowed ? 1 : 0,
    timeout: 180,
  )
endforeach
