<Blog>
<date>30,July,2004</date>
<post>
  The shed has a roof again.
</post>
</Blog>
