benches += {'core': {'sources': files('commands.c')}}
