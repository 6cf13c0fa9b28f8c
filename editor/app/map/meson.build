app_sources += gnome.compile_resources('map-resources', 'map.gresource.xml',
  c_name: 'sol_map',
)
app_sources += files(
  'map-keys.c',
  'map-picture.c',
  'map-pointer.c',
  'map-rulers.c',
  'map-view.c',
  'pixels.c',
)
