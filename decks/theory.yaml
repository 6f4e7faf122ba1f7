id: theory
title: From classical to modern theory
position: 6
description: >-
  The decomposition and ridge regression derived step by step, implicit regularisation, double
  descent and hyperparameter search.
include:
  - from: &banks
      - ../question_bank/deriving-the-split.yaml
      - ../question_bank/ridge-theory.yaml
      - ../question_bank/implicit-regularisation.yaml
      - ../question_bank/hyperparameter-search.yaml
    tags: [basic]
  # The generated questions on this unit's points.
  - from: &generated
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/capacity-calculations.yaml
    covers: &points [T05, T19, T20, T21, T22, T23, T24, T25, T26, T27, T28, T31, T32, T33]
    tags: [basic]
  - from: *banks
    tags: [applied]
  - {from: *generated, covers: *points, tags: [applied]}
  - from: *banks
    tags: [advanced]
  - {from: *generated, covers: *points, tags: [advanced]}
