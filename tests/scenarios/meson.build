tests += {
  'scenarios': {'sources': files('test-scenarios.c'), 'dependencies': [fixtures_dep]},
  'version-1': {'sources': files('test-version-1.c')},
}
