engine_sources += files('clip.c', 'clip-bytes.c', 'paint.c', 'paste.c', 'search.c', 'shapes.c')
