<author lang="en">
	<documents>
		<document><![CDATA[Tea first, then <b>everything</b> else &amp; more]]></document>
		<document><![CDATA[The bus is late again]]></document>
	</documents>
</author>
