# The tables of docs/deitrick-2012.md.
title: Deitrick et al. 2012, on Enron mail
description: Three Winnow learners on word counts and on style, as streams and on unseen authors.
label: gender

corpora:
  enron-en:
    path: enron-en.jsonl.gz
  # 14 mailboxes as they are published. Only these have dates.
  enron-raw:
    path: raw/enron-maildir.tar.gz
    labels: raw/enron-mailboxes.csv

# The presets have the paper's best learner: Modified Balanced Winnow, with alpha 1.5 and beta 0.7.
# The other learners have alpha 1.5 and beta 0.5.
pipelines:
  words modified 1.5/0.7: { preset: deitrick-words }
  words modified 1.5/0.5:
    preset: deitrick-words
    options: &usual { modified-balanced-winnow: { beta: 0.5 } }
  words modified 1.1/0.9:
    preset: deitrick-words
    options: { modified-balanced-winnow: { alpha: 1.1, beta: 0.9 } }
  words balanced: { preset: deitrick-words, learner: balanced-winnow }
  words winnow: { preset: deitrick-words, learner: winnow }

  # Unscaled, as in the paper.
  raw style modified 1.5/0.7: { preset: deitrick-style, transforms: [] }
  raw style modified 1.5/0.5: { preset: deitrick-style, transforms: [], options: *usual }
  raw style balanced: { preset: deitrick-style, transforms: [], learner: balanced-winnow }
  raw style winnow: { preset: deitrick-style, transforms: [], learner: winnow }

  style modified 1.5/0.7: { preset: deitrick-style }
  style modified 1.5/0.5: { preset: deitrick-style, options: *usual }
  style balanced: { preset: deitrick-style, learner: balanced-winnow }
  style winnow: { preset: deitrick-style, learner: winnow }

studies:
  - study: results
    title: Every learner under every protocol
    corpora: [enron-en]
    protocols:
      - { split: stream, order: author }
      - { split: stream, order: shuffled }
      - { split: random }
      - { split: field, field: fold }

  - study: results
    title: In time order, as in the paper
    corpora: [enron-raw]
    protocols:
      - { split: stream, order: time }

  - study: tuning
    title: The sweep, author by author
    corpora: [enron-en]
    pipelines: [words modified 1.5/0.7]
    protocol: { split: stream, order: author }
    nested: false
    grid: &sweep
      modified-balanced-winnow.alpha: { from: 1.1, to: 2, steps: 10 }
      modified-balanced-winnow.beta: { from: 0.1, to: 0.9, steps: 9 }

  - study: tuning
    title: The sweep, on unseen authors
    corpora: [enron-en]
    pipelines: [words modified 1.5/0.7]
    protocol: { split: field, field: fold }
    grid: *sweep

  - study: features
    corpora: [enron-en]
    pipelines: [style modified 1.5/0.5]
