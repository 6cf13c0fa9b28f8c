# For any suite that plays the real game.
driver_deps = [io_dep, cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'machine.c', 'stand-in.c', dependencies: driver_deps),
  dependencies: driver_deps,
)

fixtures_dep = declare_dependency(
  link_with: static_library('spectrum-fixtures', 'fixtures.c', '../tiled/samples.c',
    dependencies: [support_dep, driver_dep],
  ),
  dependencies: driver_dep,
)

tests += {
  'spectrum-import': {'sources': files('test-spectrum-import.c'), 'dependencies': [fixtures_dep]},
  'spectrum-export': {'sources': files('test-spectrum-export.c'), 'dependencies': [fixtures_dep]},
  'real-game': {'sources': files('test-real-game.c'), 'dependencies': [fixtures_dep]},
  'fuzz': {'sources': files('test-fuzz.c'), 'dependencies': [fixtures_dep]},
}
