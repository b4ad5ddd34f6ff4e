<Blog>

<date>14,March,2004</date>
<post>
  I <3 the new library &amp; its chairs, though a<b is all the maths I did.
</post>

<date>02,abril,2004</date>
<post>
  Exams & more exams.
</post>

</Blog>
