engine_sources += files(
  'army-fields.c', 'fields.c', 'lord-fields.c', 'orders.c', 'pieces.c', 'range.c', 'recruiting.c',
  'roles.c', 'strongholds.c',
)
