window_support_dep = declare_dependency(
  link_with: static_library('window-support', 'window-support.c',
    dependencies: [app_deps, support_dep],
  ),
  dependencies: [app_dep, support_dep],
)
