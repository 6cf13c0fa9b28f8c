benches += {
  'frames': {'sources': files('bench-frames.c'), 'dependencies': [window_support_dep]},
}
