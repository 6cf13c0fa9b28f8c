benches += {'playtest': {'sources': files('playtest.c'), 'dependencies': [app_dep]}}
