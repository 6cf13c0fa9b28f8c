app_sources += gnome.compile_resources('forecast-resources', 'forecast.gresource.xml',
  c_name: 'sol_forecast',
)
app_sources += files(
  'changes-page.c',
  'endings-page.c',
  'fates-page.c',
  'figure-button.c',
  'figure-row.c',
  'forecaster.c',
  'heat-page.c',
  'heat.c',
  'install.c',
  'night-chart.c',
  'panel.c',
  'pens.c',
  'solve-bar.c',
)
