engine_sources += files('figures.c', 'forecast.c', 'tally.c')
