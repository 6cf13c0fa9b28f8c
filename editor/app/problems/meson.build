app_sources += gnome.compile_resources('problems-resources', 'problems.gresource.xml',
  c_name: 'sol_problems',
)
app_sources += files(
  'install.c',
  'overlays.c',
  'problem-row.c',
  'problems-panel.c',
  'watch.c',
)
