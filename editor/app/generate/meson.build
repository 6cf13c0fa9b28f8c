app_sources += gnome.compile_resources('generate-resources', 'generate.gresource.xml',
  c_name: 'sol_generate',
)
app_sources += files(
  'dialog.c',
  'install.c',
  'job.c',
  'knob-row.c',
  'secret.c',
)
