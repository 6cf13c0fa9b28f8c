app_sources += files('editor-map.c', 'install.c')
