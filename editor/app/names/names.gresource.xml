<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/names">
    <file preprocess="xml-stripblanks">domain-editor.ui</file>
    <file preprocess="xml-stripblanks">domains-page.ui</file>
    <file preprocess="xml-stripblanks">fix-dialog.ui</file>
    <file preprocess="xml-stripblanks">gazetteer-page.ui</file>
    <file preprocess="xml-stripblanks">name-row.ui</file>
    <file preprocess="xml-stripblanks">names-panel.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-names-symbolic.svg">icons/sol-names-symbolic.svg</file>
  </gresource>
</gresources>
