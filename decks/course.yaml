id: course
title: The whole course
position: 1
description: >-
  Every card of all five units, with the generated questions, in teaching order: the basics first,
  then applications, then the advanced points.
include:
  # Bias and variance are named first, so that the first simulated question can come early.
  - {from: ../question_bank/overfitting.yaml, covers: [G01, G02], tags: [basic]}
  - {from: ../question_bank/knn-variance.yaml, cards: [at-k-1]}
  - from: &banks
      - ../question_bank/overfitting.yaml
      - ../question_bank/penalties.yaml
      - ../question_bank/penalty-geometry.yaml
      - ../question_bank/vc-dimension.yaml
      - ../question_bank/risk-minimisation.yaml
      - ../question_bank/three-terms.yaml
      - ../question_bank/model-behaviour.yaml
      - ../question_bank/knn-variance.yaml
      - ../question_bank/other-losses.yaml
      - ../question_bank/regression-basics.yaml
      - ../question_bank/least-squares.yaml
      - ../question_bank/shrinkage.yaml
      - ../question_bank/beyond-lines.yaml
      - ../question_bank/regression-calculations.yaml
      - ../question_bank/choosing-flexibility.yaml
      - ../question_bank/nearest-neighbours.yaml
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/deriving-the-split.yaml
      - ../question_bank/ridge-theory.yaml
      - ../question_bank/implicit-regularisation.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/hyperparameter-search.yaml
      - ../question_bank/capacity-calculations.yaml
    tags: [basic]
  - from: *banks
    tags: [applied]
  - from: *banks
    tags: [advanced]
