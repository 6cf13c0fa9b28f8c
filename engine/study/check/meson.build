engine_sources += files('night-report.c')
