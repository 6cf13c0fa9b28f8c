<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/playtest">
    <file>author-view.ui</file>
    <file>game-view.ui</file>
    <file>landscape-panel.ui</file>
    <file>night-pane.ui</file>
    <file>page.ui</file>
    <file>start-dialog.ui</file>
    <file>timeline-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file>sol-landscape-symbolic.svg</file>
  </gresource>
</gresources>
