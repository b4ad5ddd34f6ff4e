<author lang="en">
	<documents>
		<document><![CDATA[Two goals in five minutes]]></document>
	</documents>
</author>
