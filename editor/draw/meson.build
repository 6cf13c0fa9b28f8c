pangocairo = dependency('pangocairo', include_type: 'system')
libdeflate = dependency('libdeflate', include_type: 'system')

draw_lib = static_library('draw',
  icon_tables,
  files(
    'art.c',
    'canvas.c',
    'chart.c',
    'contour.c',
    'icon.c',
    'labels.c',
    'land.c',
    'landscape.c',
    'legend.c',
    'lettering.c',
    'map.c',
    'overlay.c',
    'picture.c',
    'pieces.c',
    'poster.c',
    'scene.c',
    'viewport.c',
    'wash.c',
  ),
  # Lets the loop that stamps small sprites blend several pixels at once.
  c_args: cc.get_supported_arguments('-fopenmp-simd'),
  dependencies: [engine_dep, pangocairo, libdeflate, libm],
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [engine_dep, pangocairo, libm])
