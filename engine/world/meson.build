engine_sources += files('cell.c', 'tables.c')
