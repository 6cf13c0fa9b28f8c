support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: io_dep),
  dependencies: io_dep,
)
