install_data('starter.xml', install_dir: pkgdatadir / 'scenarios')
