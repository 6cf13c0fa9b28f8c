install_data(
  'glass-sea.xml', 'hook.xml', 'mist.xml', 'starter.xml',
  install_dir: pkgdatadir / 'scenarios',
)
