# For any suite that plays the real game.
driver_deps = [io_dep, cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'machine.c', 'stand-in.c', dependencies: driver_deps),
  dependencies: driver_deps,
)
