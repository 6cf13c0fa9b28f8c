<?xml version="1.0" encoding="UTF-8"?>
<!-- Scenarios end in .xml like much else, so they are known by their first element. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-solstice-scenario+xml">
    <comment>Solstice scenario</comment>
    <comment xml:lang="es">Escenario de Solstice</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.solstice.Solstice"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="&lt;scenario"/>
    </magic>
  </mime-type>
</mime-info>
