<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/rules">
    <file preprocess="xml-stripblanks">piece-chooser.ui</file>
    <file preprocess="xml-stripblanks">relics-page.ui</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">rules-panel.ui</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-rules-symbolic.svg">icons/sol-rules-symbolic.svg</file>
  </gresource>
</gresources>
