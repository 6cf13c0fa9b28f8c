app_sources += files(
  'dialogs.c',
  'follow.c',
  'input.c',
  'rows.c',
  'widgets.c',
)
