pangocairo = dependency('pangocairo', include_type: 'system')
png_deps = [
  dependency('libisal', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

draw_lib = static_library('draw',
  icon_tables,
  files(
    'art.c',
    'bands.c',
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
    'raster.c',
    'scene.c',
    'viewport.c',
    'wash.c',
  ),
  # Lets the loops that stamp sprites and fill shapes blend several pixels at once.
  c_args: cc.get_supported_arguments('-fopenmp-simd', '-fno-math-errno'),
  dependencies: [engine_dep, pangocairo, png_deps, libm],
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [engine_dep, pangocairo, libm])
