app_sources += gnome.compile_resources('rules-resources', 'rules.gresource.xml',
  c_name: 'sol_rules',
)
app_sources += files(
  'install.c',
  'piece-chooser.c',
  'relics-page.c',
  'rule-form.c',
  'rules-panel.c',
  'will-lines.c',
)
