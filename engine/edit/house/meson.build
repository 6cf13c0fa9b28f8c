engine_sources += files('fields.c', 'relics.c')
