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
  - from: *banks
    tags: [applied]
  - from: *banks
    tags: [advanced]
