id: estimation
title: Estimate it, then simulate it
position: 7
description: >-
  Questions with new numbers at every review: estimates and plots that the simulator marks, and
  calculations to do by hand.
include:
  - from: &banks
      - ../question_bank/knn-variance.yaml
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/regression-calculations.yaml
      - ../question_bank/capacity-calculations.yaml
    tags: [basic]
  - from: *banks
    tags: [applied]
  - from: *banks
    tags: [advanced]
