benches += {'check': {'sources': files('bench-check.c')}}
