io_sources += files('gazetteer-csv.c', 'problems.c')
