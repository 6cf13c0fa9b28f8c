foreach name : ['traces', 'xml', 'script', 'cli', 'world', 'march', 'revenge', 'relics', 'docs',
                'languages']
  tests += {name: {'sources': files('test-@0@.c'.format(name))}}
endforeach
tests += {'real-rules': {'sources': files('test-real-rules.c'), 'dependencies': [driver_dep]}}
window_tests += {'rules-window': {'sources': files('test-rules-window.c')}}
