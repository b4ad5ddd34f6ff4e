# The tables of docs/litvinova-2016.md.
title: Litvinova et al. 2016, on Russian essays
description: Three regression experiments, seven classifiers and the feature groups, with and without gender marks.
label: gender
metric: macroF1

corpora:
  # As in the paper: each author's letter and picture description as one text, and equally many women and men.
  essays-ru:
    path: essays-ru.jsonl.gz
    minTexts: 2
    joinAuthors: true
    balance: true

pipelines:
  1 six ratios:
    preset: litvinova-regression
    transforms: [select-features, scale]
    learner: ridge
    options:
      select-features:
        keep:
          - ru/morphology:verbs_to_nouns
          - ru/morphology:adjectives_to_adverbs
          - ru/morphology:content_to_function
          - ru/morphology:function_to_nouns
          - ru/morphology:nouns
          - ru/morphology:pronouns_prepositions_pronominal_adverbs
      # Next to no penalty, which leaves ordinary least squares.
      ridge: { penalty: 0.001 }

  2 prep_noun:
    preset: litvinova-regression
    transforms: [select-features]
    options:
      ru/morphology: { bigrams: true }
      select-features: { keep: ru/morphology:prep_noun }
  2 bigrams chosen afresh:
    preset: litvinova-regression
    transforms: [select-features, select-documents]
    options:
      ru/morphology: { bigrams: true }
      select-features:
        keep:
          - ru/morphology:noun_*
          - ru/morphology:adj_*
          - ru/morphology:verb_*
          - ru/morphology:num_*
          - ru/morphology:pron_*
          - ru/morphology:pronadj_*
          - ru/morphology:adv_*
          - ru/morphology:pronadv_*
          - ru/morphology:prep_*
          - ru/morphology:conj_*
          - ru/morphology:ptcl_*
          - ru/morphology:intj_*
      select-documents: { share: 0.75 }

  3 five printed:
    preset: litvinova-regression
    options:
      averaged-regressions:
        equations:
          - &ttr { feature: ru/morphology:ttr, intercept: -0.669, slope: 2.622 }
          - { feature: ru/morphology:formality, intercept: -0.637, slope: 0.971 }
          - &prepositions { feature: ru/morphology:prepositions_pronominal_adjectives, intercept: -0.188, slope: 0.0432 }
          - &frequent { feature: ru/morphology:frequent_words, intercept: 1.5, slope: -0.0303 }
          - &function { feature: ru/morphology:function_to_content, intercept: 1.392, slope: -0.0229 }
  # The same, with formality from 0 to 1.
  3 five printed, F/100:
    preset: litvinova-regression
    options:
      averaged-regressions:
        equations:
          - *ttr
          - { feature: ru/morphology:formality, intercept: -0.637, slope: 0.00971 }
          - *prepositions
          - *frequent
          - *function
  3 last three printed:
    preset: litvinova-regression
    options:
      averaged-regressions: { equations: [*prepositions, *frequent, *function] }
  3 five refitted:
    preset: litvinova-regression
    transforms: [select-features]
    options:
      select-features:
        keep:
          - ru/morphology:ttr
          - ru/morphology:formality
          - ru/morphology:prepositions_pronominal_adjectives
          - ru/morphology:frequent_words
          - ru/morphology:function_to_content
      averaged-regressions: { p: 1 }
  3 chosen afresh: { preset: litvinova-regression }
  3 chosen afresh, with marks:
    preset: litvinova-regression
    features: [ru/morphology, ru/gender-marks]

  # The preset keeps the ten most important features.
  mlp: { preset: litvinova-relu, learner: mlp }
  gradient-boosting: { preset: litvinova-relu, learner: gradient-boosting }
  adaboost: { preset: litvinova-relu, learner: adaboost }
  extra-trees: { preset: litvinova-relu, learner: extra-trees }
  random-forest: { preset: litvinova-relu, learner: random-forest }
  pnn: { preset: litvinova-relu, learner: pnn }
  svm: { preset: litvinova-relu, learner: svm }

  mlp, with marks:
    preset: litvinova-relu
    features: &marked [ru/morphology, ru/emotive, ru/syntax, ru/gender-marks]
  gradient-boosting, with marks: { preset: litvinova-relu, learner: gradient-boosting, features: *marked }
  adaboost, with marks: { preset: litvinova-relu, learner: adaboost, features: *marked }
  extra-trees, with marks: { preset: litvinova-relu, learner: extra-trees, features: *marked }
  random-forest, with marks: { preset: litvinova-relu, learner: random-forest, features: *marked }
  pnn, with marks: { preset: litvinova-relu, learner: pnn, features: *marked }
  svm, with marks: { preset: litvinova-relu, learner: svm, features: *marked }

  # About a quarter of the 131 features.
  mlp, top quarter:
    preset: litvinova-relu
    options: &quarter { select-importance: { count: 32 } }
  gradient-boosting, top quarter: { preset: litvinova-relu, learner: gradient-boosting, options: *quarter }
  adaboost, top quarter: { preset: litvinova-relu, learner: adaboost, options: *quarter }
  extra-trees, top quarter: { preset: litvinova-relu, learner: extra-trees, options: *quarter }
  random-forest, top quarter: { preset: litvinova-relu, learner: random-forest, options: *quarter }
  pnn, top quarter: { preset: litvinova-relu, learner: pnn, options: *quarter }
  svm, top quarter: { preset: litvinova-relu, learner: svm, options: *quarter }

  svm, every feature: { preset: litvinova-relu, transforms: [scale], learner: svm }
  svm, every feature, with marks: { preset: litvinova-relu, transforms: [scale], learner: svm, features: *marked }

studies:
  - study: results
    title: The regressions
    pipelines:
      - 3 chosen afresh
      - 1 six ratios
      - 2 prep_noun
      - 2 bigrams chosen afresh
      - 3 five printed
      - 3 five printed, F/100
      - 3 last three printed
      - 3 five refitted
      - 3 chosen afresh, with marks
    protocols:
      - { split: author }
      - &fifths { split: repeated, repeats: 100, testShare: 0.2 }

  # The paper's split is 80/10/10. The mlp takes its own tenth from the training authors, to know when to stop.
  - study: results
    title: The classifiers, on the top ten features
    pipelines: [mlp, gradient-boosting, adaboost, extra-trees, random-forest, pnn, svm]
    protocols: &tenths
      - { split: author, folds: 10 }
      - { split: repeated, repeats: 100, testShare: 0.1 }

  - study: results
    title: The classifiers, on the top quarter
    pipelines:
      - mlp, top quarter
      - gradient-boosting, top quarter
      - adaboost, top quarter
      - extra-trees, top quarter
      - random-forest, top quarter
      - pnn, top quarter
      - svm, top quarter
    protocols: *tenths

  - study: results
    title: The classifiers, on the top ten with gender marks
    pipelines:
      - mlp, with marks
      - gradient-boosting, with marks
      - adaboost, with marks
      - extra-trees, with marks
      - random-forest, with marks
      - pnn, with marks
      - svm, with marks
    protocols: *tenths

  - study: ablation
    title: Without gender marks
    pipelines: ['svm, every feature']
    protocol: *fifths
    groups:
      morphology: [ru/morphology]
      syntax: [ru/syntax]
      emotive markers:
        - ru/emotive:trager
        - ru/emotive:readiness
        - ru/emotive:coherence
        - ru/emotive:aggressiveness
        - ru/emotive:pronominalisation
      emotion words: ['ru/emotive:*emotion*']

  - study: ablation
    title: With gender marks
    pipelines: ['svm, every feature, with marks']
    protocol: *fifths
    modes: [only]
    groups:
      gender marks: [ru/gender-marks]

  - study: features
    pipelines: ['svm, every feature']
    histograms:
      - ru/morphology:ttr
      - ru/morphology:formality
      - ru/morphology:prepositions_pronominal_adjectives
      - ru/morphology:frequent_words
      - ru/morphology:function_to_content
