tests += {'tiled': {'sources': files('test-tiled.c'), 'dependencies': [fixtures_dep]}}
