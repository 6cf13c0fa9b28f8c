engine_sources += files('liberties.c')
