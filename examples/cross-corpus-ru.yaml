# The Russian matrices of docs/experiments.md.
title: Gender across three Russian genres
description: Letters, picture descriptions and novels, with and without the endings that give a writer's gender away.
label: gender

corpora:
  letters: { path: essays-ru.jsonl.gz, where: { genre: letter } }
  pictures: { path: essays-ru.jsonl.gz, where: { genre: picture } }
  novels-ru: { path: novels-ru.jsonl.gz }
  # Both genres as one corpus, as the peers were measured.
  essays-ru: { path: essays-ru.jsonl.gz }

# 183 people wrote both a letter and a picture description.
sharedAuthors:
  - [letters, pictures, essays-ru]

pipelines:
  default: {}
  masked: { masks: [gender-marks] }

studies:
  - study: matrix
    corpora: [letters, pictures, novels-ru]
    protocol: &folds { split: field, field: fold }

  - study: matrix
    title: Novels and all essays
    corpora: [novels-ru, essays-ru]
    protocol: *folds
