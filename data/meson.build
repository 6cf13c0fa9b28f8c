datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('../icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('../icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_man('solstice.6', 'solstice-cli.6')
install_data('completion.bash', 'completion.bash',
  rename: ['solstice', 'solstice-cli'],
  install_dir: datadir / 'bash-completion/completions',
)
install_subdir('../docs', install_dir: pkgdatadir, exclude_files: 'images/shoot')

# These links let the window find the manual and the scenarios before it is installed.
uninstalled = meson.project_build_root() / 'share/solstice'
run_command('mkdir', '-p', uninstalled, check: true)
foreach folder : ['docs', 'scenarios']
  run_command('ln', '-sfn', meson.project_source_root() / folder, uninstalled / folder, check: true)
endforeach

# A package's triggers do this instead: Meson skips it when there is a DESTDIR.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
