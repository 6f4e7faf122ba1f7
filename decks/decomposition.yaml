id: decomposition
title: The bias-variance decomposition
position: 3
description: >-
  Noise, bias² and variance: what each is, which choices move it, and what becomes of the split
  under other losses. With simulated questions on the variance of k-NN.
include:
  # Bias and variance are named first, so that the first simulated question can come early.
  - {from: ../question_bank/overfitting.yaml, covers: [G01, G02], tags: [basic]}
  - {from: ../question_bank/knn-variance.yaml, cards: [at-k-1]}
  # This unit also examines some points that an earlier unit introduces.
  - from: &earlier
      - ../question_bank/overfitting.yaml
      - ../question_bank/risk-minimisation.yaml
    covers: &shared [G01, G02, G03, G12]
    tags: [basic]
  - from: &banks
      - ../question_bank/three-terms.yaml
      - ../question_bank/model-behaviour.yaml
      - ../question_bank/other-losses.yaml
    tags: [basic]
  # The generated questions on this unit's points.
  - from: &generated
      - ../question_bank/knn-variance.yaml
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/capacity-calculations.yaml
    covers: &points
      [D07, D08, D09, D10, D13, D20, D22, D23, D24, D28, D30, D34, D40, D43, G01, G02, G12]
    tags: [basic]
  - {from: *earlier, covers: *shared, tags: [applied]}
  - {from: *banks, tags: [applied]}
  - {from: *generated, covers: *points, tags: [applied]}
  - {from: *banks, tags: [advanced]}
  - {from: *generated, covers: *points, tags: [advanced]}
