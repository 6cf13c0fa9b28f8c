# Every feature's symbolic icons. One added since the last set-up is merely drawn from its SVG.
symbolic_icons = run_command('find', meson.project_source_root() / 'editor/app',
  '-name', 'sol-*-symbolic.svg',
  check: true,
).stdout().strip().split('\n')
baked_folder = meson.current_build_dir() / 'icons'

bake_icons = executable('bake-icons', 'bake-icons.c',
  dependencies: dependency('gdk-pixbuf-2.0', native: true, include_type: 'system'),
  override_options: ['b_sanitize=none'],
  native: true,
)
baked_list = custom_target(
  input: symbolic_icons,
  output: 'baked.gresource.xml',
  command: [bake_icons, '@OUTPUT@', baked_folder, '@INPUT@'],
)
app_sources += custom_target(
  input: baked_list,
  output: 'baked-resources.c',
  command: [find_program('glib-compile-resources'), '--generate-source', '--internal',
            '--c-name=sol_baked', '--sourcedir', baked_folder, '--target=@OUTPUT@', '@INPUT@'],
)
