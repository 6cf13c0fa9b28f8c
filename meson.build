project('solstice', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.solstice.Solstice'
pkgdatadir = get_option('datadir') / 'solstice'
root = include_directories('.')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="solstice"',
  '-DG_LOG_DOMAIN="Solstice"',
  '-DSOL_VERSION="@0@"'.format(meson.project_version()),
  '-Wconversion', '-Wshadow', '-Wmissing-prototypes', '-Wformat-security',
  '-Wno-unused-parameter',
  language: 'c',
)

configure_file(output: 'config.h', configuration: {
  'SOL_LOCALEDIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  'SOL_PKGDATADIR': '"@0@"'.format(get_option('prefix') / pkgdatadir),
})

# As system headers, the libraries' own warnings stay out of ours.
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
libm = cc.find_library('m', required: false)

subdir('icons')
subdir('engine')
subdir('io')
subdir('editor')
subdir('data')
subdir('scenarios')
subdir('po')
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif

solstice_cli = executable('solstice-cli', cli_sources,
  dependencies: [draw_dep, io_dep],
  install: true,
)
solstice = executable('solstice', app_main, dependencies: app_dep, install: true)
