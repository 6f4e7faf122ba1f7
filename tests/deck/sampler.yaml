id: sampler
title: One of each kind
description: Every kind of card, plain and generated.
tags: [course]
objectives:
  pen: Tell the penalties apart
  avg: See what averaging does
cards:
  - id: sparse
    question: Which penalty gives exact zeros?
    answer: The L1 penalty, $\|w\|_1$.
    tags: [basic]
    covers: [pen]
  - id: decay
    question: An L2 penalty in a neural network
    answer: Weight decay
    reverse: true
  - id: ridge
    cloze: Ridge adds {{c1::$\lambda I$}} to {{c2::$X^\top X$::a matrix}}.
    covers: [pen]
  - id: bagging
    question: What does bagging mainly lower?
    correct: Variance
    wrong:
      - {text: Noise, why: No learner changes the noise.}
      - Bias
    explanation: It averages many fits.
    tags: [basic]
    covers: [avg]
  - id: both
    question: Which method uses both penalties?
    accept: [elastic net]
  - id: norm
    question: What is the L2 norm of $(3, 4)$?
    number: 5
  - id: scale
    question: Why standardise before ridge?
    points:
      - {text: Weights depend on units, accept: units}
      - The penalty treats weights alike
  - id: depth
    question: Order these trees from least to most flexible.
    order: [A stump, Depth 3, Fully grown]
  - id: shapes
    question: Match each method to its constraint.
    match: {Ridge: A disc, Lasso: A diamond}
  - id: mean
    vary:
      m: [2, 4, 5]
      v: {from: 10, to: 40, step: 10}
    question: <<m>> independent fits each have variance <<v>>. What is the variance of their mean?
    number: v/m
    within: 2%
    tags: [applied]
    covers: [avg]
  - id: simulated
    vary:
      k: [1, 2]
    simulate:
      fit: {learner: knn, k: k, n: 60, noise_sd: 2}
    figure: {fits: fit}
    question: Estimate the variance of <<k>>-NN when the noise has standard deviation 2.
    number: fit.variance
    within: factor 1.25
    shortcut: 4/k
