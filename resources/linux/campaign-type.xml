<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yavin-campaign">
    <comment>Yavin Tabletop campaign</comment>
    <icon name="yavin-tabletop"/>
    <glob pattern="*.yavin"/>
    <magic>
      <match type="string" offset="0" value="YAVIN-CAMPAIGN "/>
    </magic>
  </mime-type>
</mime-info>
