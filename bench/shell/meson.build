executable('empty-window', 'empty-window.c', dependencies: dependency('libadwaita-1', include_type: 'system'))

benches += {
  'launch': {'sources': files('bench-launch.c'), 'dependencies': [gio, dependency('x11')]},
}
