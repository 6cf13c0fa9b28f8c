engine_sources += files('chances.c', 'figures.c', 'forecast.c', 'tally.c')
