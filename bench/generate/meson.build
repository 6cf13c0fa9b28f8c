benches += {'generate': {'sources': files('bench-generate.c')}}
