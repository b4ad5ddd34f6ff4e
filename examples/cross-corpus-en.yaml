# The English matrix of docs/experiments.md.
title: Gender across three English corpora
description: Mail, blogs and novels. Each cell is tested on authors that its model has not seen.
label: gender

corpora:
  enron-en: { path: enron-en.jsonl.gz }
  blogs-en: { path: blogs-en.jsonl.gz }
  novels-en: { path: novels-en.jsonl.gz }

studies:
  - study: matrix
    protocol: { split: field, field: fold }
