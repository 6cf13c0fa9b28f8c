benches += {'forecast': {'sources': files('forecast.c')}}
