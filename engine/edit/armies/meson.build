engine_sources += files(
  'adding.c', 'army-fields.c', 'fields.c', 'lord-fields.c', 'moving.c', 'orders.c', 'pieces.c',
  'range.c', 'recruiting.c', 'roles.c', 'strongholds.c',
)
