io_sources += files()
