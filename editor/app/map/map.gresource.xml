<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/map">
    <file preprocess="xml-stripblanks">map-view.ui</file>
  </gresource>
</gresources>
