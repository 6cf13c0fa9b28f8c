subdir('draw')
subdir('app')
subdir('cli')
