engine_sources += files('spelling.c')
