tests += {'scenarios': {'sources': files('test-scenarios.c'), 'dependencies': [fixtures_dep]}}
