<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/problems">
    <file preprocess="xml-stripblanks">problem-row.ui</file>
    <file preprocess="xml-stripblanks">problems-panel.ui</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-error-symbolic.svg">icons/sol-error-symbolic.svg</file>
    <file alias="sol-warning-symbolic.svg">icons/sol-warning-symbolic.svg</file>
  </gresource>
</gresources>
