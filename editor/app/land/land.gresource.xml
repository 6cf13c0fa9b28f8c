<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/solstice/Solstice/land">
    <file preprocess="xml-stripblanks">go-to.ui</file>
    <file preprocess="xml-stripblanks">layers.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">replace.ui</file>
    <file preprocess="xml-stripblanks">stamp-shelf.ui</file>
    <file preprocess="xml-stripblanks">tool-options.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/solstice/Solstice/icons/scalable/actions">
    <file alias="sol-add-symbolic.svg">icons/sol-add-symbolic.svg</file>
    <file alias="sol-brush-symbolic.svg">icons/sol-brush-symbolic.svg</file>
    <file alias="sol-ellipse-symbolic.svg">icons/sol-ellipse-symbolic.svg</file>
    <file alias="sol-eraser-symbolic.svg">icons/sol-eraser-symbolic.svg</file>
    <file alias="sol-fill-symbolic.svg">icons/sol-fill-symbolic.svg</file>
    <file alias="sol-flip-across-symbolic.svg">icons/sol-flip-across-symbolic.svg</file>
    <file alias="sol-flip-down-symbolic.svg">icons/sol-flip-down-symbolic.svg</file>
    <file alias="sol-hidden-symbolic.svg">icons/sol-hidden-symbolic.svg</file>
    <file alias="sol-intersect-symbolic.svg">icons/sol-intersect-symbolic.svg</file>
    <file alias="sol-layers-symbolic.svg">icons/sol-layers-symbolic.svg</file>
    <file alias="sol-line-symbolic.svg">icons/sol-line-symbolic.svg</file>
    <file alias="sol-locked-symbolic.svg">icons/sol-locked-symbolic.svg</file>
    <file alias="sol-move-symbolic.svg">icons/sol-move-symbolic.svg</file>
    <file alias="sol-rectangle-symbolic.svg">icons/sol-rectangle-symbolic.svg</file>
    <file alias="sol-replace-symbolic.svg">icons/sol-replace-symbolic.svg</file>
    <file alias="sol-rotate-left-symbolic.svg">icons/sol-rotate-left-symbolic.svg</file>
    <file alias="sol-rotate-right-symbolic.svg">icons/sol-rotate-right-symbolic.svg</file>
    <file alias="sol-round-symbolic.svg">icons/sol-round-symbolic.svg</file>
    <file alias="sol-scatter-symbolic.svg">icons/sol-scatter-symbolic.svg</file>
    <file alias="sol-select-same-symbolic.svg">icons/sol-select-same-symbolic.svg</file>
    <file alias="sol-select-symbolic.svg">icons/sol-select-symbolic.svg</file>
    <file alias="sol-shapes-symbolic.svg">icons/sol-shapes-symbolic.svg</file>
    <file alias="sol-shown-symbolic.svg">icons/sol-shown-symbolic.svg</file>
    <file alias="sol-stamp-symbolic.svg">icons/sol-stamp-symbolic.svg</file>
    <file alias="sol-subtract-symbolic.svg">icons/sol-subtract-symbolic.svg</file>
    <file alias="sol-unlocked-symbolic.svg">icons/sol-unlocked-symbolic.svg</file>
    <file alias="sol-wand-symbolic.svg">icons/sol-wand-symbolic.svg</file>
  </gresource>
</gresources>
