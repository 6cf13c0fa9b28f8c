<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/armies">
    <file preprocess="xml-stripblanks">armies-panel.ui</file>
    <file preprocess="xml-stripblanks">cell-list.ui</file>
    <file preprocess="xml-stripblanks">lord-form.ui</file>
    <file preprocess="xml-stripblanks">lords-panel.ui</file>
    <file preprocess="xml-stripblanks">piece-card.ui</file>
    <file preprocess="xml-stripblanks">piece-row.ui</file>
    <file preprocess="xml-stripblanks">recruiting-window.ui</file>
    <file preprocess="xml-stripblanks">table.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-lords-symbolic.svg">icons/sol-lords-symbolic.svg</file>
    <file alias="sol-orders-symbolic.svg">icons/sol-orders-symbolic.svg</file>
    <file alias="sol-pieces-symbolic.svg">icons/sol-pieces-symbolic.svg</file>
    <file alias="sol-regiments-symbolic.svg">icons/sol-regiments-symbolic.svg</file>
    <file alias="sol-routes-symbolic.svg">icons/sol-routes-symbolic.svg</file>
    <file alias="sol-strongholds-symbolic.svg">icons/sol-strongholds-symbolic.svg</file>
  </gresource>
</gresources>
