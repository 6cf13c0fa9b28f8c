io_sources += files('packed.c', 'unpack.c')
io_deps += [
  dependency('libarchive', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]
