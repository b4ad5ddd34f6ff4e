<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="INV001" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>An Invented Story</title><author><surname>Writer</surname>, A.</author></titleStmt>
      <sourceDesc><bibl><author>Another Spelling</author></bibl></sourceDesc>
    </fileDesc>
    <profileDesc><textDesc><authorGender xmlns="http://distantreading.net/eltec/ns" key="F"/></textDesc></profileDesc>
  </teiHeader>
  <text>
    <front><p>By A. Writer</p></front>
    <body>
      <div>
        <head>One</head>
        <p>The mill stood <hi>quite</hi> still<note>An editor's note.</note>, and the
          miller &amp; his dog <pb n="2"/>slept by the <choice><sic>dore</sic><corr>door</corr></choice>.</p>
        <lg><l>Turn, wheel,</l><l>turn.</l></lg>
      </div>
    </body>
  </text>
</TEI>
