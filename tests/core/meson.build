tests += {
  'cli': {'sources': files('test-cli.c')},
  'docs': {'sources': files('test-docs.c')},
  'languages': {'sources': files('test-languages.c')},
  'script': {'sources': files('test-script.c')},
  'world': {'sources': files('test-world.c')},
  'xml': {'sources': files('test-xml.c')},
}
