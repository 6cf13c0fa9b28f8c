app_sources += files('install.c')
