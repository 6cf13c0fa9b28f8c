tests += {
  'document': {'sources': files('test-document.c'), 'dependencies': [app_dep]},
  'desktop': {'sources': files('test-desktop.c')},
}
window_tests += {
  'window': {'sources': files('test-window.c')},
  'files': {'sources': files('test-files.c'), 'dependencies': [driver_dep]},
  'kill': {'sources': files('test-kill.c')},
  'soak': {'sources': files('test-soak.c', 'commands.c')},
  'hostile-names': {'sources': files('test-hostile-names.c', 'commands.c')},
  'installed': {'sources': files('test-installed.c')},
}
