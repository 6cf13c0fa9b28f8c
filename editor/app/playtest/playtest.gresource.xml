<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/playtest">
    <file preprocess="xml-stripblanks">author-view.ui</file>
    <file preprocess="xml-stripblanks">game-view.ui</file>
    <file preprocess="xml-stripblanks">landscape-panel.ui</file>
    <file preprocess="xml-stripblanks">night-pane.ui</file>
    <file preprocess="xml-stripblanks">page.ui</file>
    <file preprocess="xml-stripblanks">start-dialog.ui</file>
    <file preprocess="xml-stripblanks">timeline-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-landscape-symbolic.svg">icons/sol-landscape-symbolic.svg</file>
  </gresource>
</gresources>
