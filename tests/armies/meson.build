tests += {
  'armies': {'sources': files('test-armies.c')},
  'orders': {'sources': files('test-orders.c')},
  'recruiting': {'sources': files('test-recruiting.c')},
}
window_tests += {
  'armies-window': {'sources': files('test-armies-window.c')},
  'lords-window': {'sources': files('test-lords-window.c')},
}
