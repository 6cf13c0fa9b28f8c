app_sources += gnome.compile_resources('names-resources', 'names.gresource.xml',
  c_name: 'sol_names',
)
app_sources += files(
  'domain-editor.c',
  'domains-page.c',
  'fix-dialog.c',
  'gazetteer-page.c',
  'install.c',
  'name-row.c',
  'names-panel.c',
)
