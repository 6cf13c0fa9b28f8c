<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/forecast">
    <file>changes-page.ui</file>
    <file>endings-page.ui</file>
    <file>fates-page.ui</file>
    <file>figure-button.ui</file>
    <file>figure-row.ui</file>
    <file>heat-page.ui</file>
    <file>panel.ui</file>
    <file>solve-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-forecast-settings-symbolic.svg">icons/sol-forecast-settings-symbolic.svg</file>
    <file alias="sol-forecast-symbolic.svg">icons/sol-forecast-symbolic.svg</file>
  </gresource>
</gresources>
