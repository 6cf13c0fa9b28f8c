benches += {'draw': {'sources': files('draw.c'), 'dependencies': [draw_dep]}}
