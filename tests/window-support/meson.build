window_support_deps = [app_dep, support_dep, dependency('x11', include_type: 'system')]
window_support_dep = declare_dependency(
  link_with: static_library('window-support', 'window-support.c',
    dependencies: [app_deps, support_dep],
  ),
  dependencies: window_support_deps,
)
