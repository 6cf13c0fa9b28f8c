<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/forecast">
    <file preprocess="xml-stripblanks">changes-page.ui</file>
    <file preprocess="xml-stripblanks">endings-page.ui</file>
    <file preprocess="xml-stripblanks">fates-page.ui</file>
    <file preprocess="xml-stripblanks">figure-button.ui</file>
    <file preprocess="xml-stripblanks">figure-row.ui</file>
    <file preprocess="xml-stripblanks">heat-page.ui</file>
    <file preprocess="xml-stripblanks">panel.ui</file>
    <file preprocess="xml-stripblanks">solve-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-forecast-settings-symbolic.svg">icons/sol-forecast-settings-symbolic.svg</file>
    <file alias="sol-forecast-symbolic.svg">icons/sol-forecast-symbolic.svg</file>
  </gresource>
</gresources>
