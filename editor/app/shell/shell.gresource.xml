<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/shell">
    <file preprocess="xml-stripblanks">editor-page.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">manual.ui</file>
    <file>opaque.css</file>
    <file preprocess="xml-stripblanks">panel-area.ui</file>
    <file preprocess="xml-stripblanks">start-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-drawer-symbolic.svg">icons/sol-drawer-symbolic.svg</file>
    <file alias="sol-scenario-symbolic.svg">icons/sol-scenario-symbolic.svg</file>
    <file alias="sol-sparkle-symbolic.svg">icons/sol-sparkle-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/apps">
    <file alias="org.solstice.Solstice.svg">../../../icons/org.solstice.Solstice.svg</file>
  </gresource>
</gresources>
