window_support_dep = declare_dependency(dependencies: app_dep)
