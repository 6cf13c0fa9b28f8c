io_sources += files('json.c', 'table.c', 'text.c')
