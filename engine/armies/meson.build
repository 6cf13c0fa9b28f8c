engine_sources += files('orders.c', 'pieces.c', 'range.c', 'recruiting.c', 'roles.c', 'strongholds.c')
