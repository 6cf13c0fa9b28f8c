<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/generate">
    <file preprocess="xml-stripblanks">dialog.ui</file>
    <file preprocess="xml-stripblanks">knob-row.ui</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-die-symbolic.svg">icons/sol-die-symbolic.svg</file>
  </gresource>
</gresources>
