<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/names">
    <file>domain-editor.ui</file>
    <file>domains-page.ui</file>
    <file>fix-dialog.ui</file>
    <file>gazetteer-page.ui</file>
    <file>name-row.ui</file>
    <file>names-panel.ui</file>
    <file>names.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-names-symbolic.svg">icons/sol-names-symbolic.svg</file>
  </gresource>
</gresources>
