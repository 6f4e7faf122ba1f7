id: practice-quiz
title: Practice quiz on generalisation
position: 2
description: >-
  Multiple-choice questions on overfitting, penalties, VC dimension and risk minimisation, from
  basic to advanced.
include:
  - from: &banks
      - ../question_bank/overfitting.yaml
      - ../question_bank/penalties.yaml
      - ../question_bank/penalty-geometry.yaml
      - ../question_bank/vc-dimension.yaml
      - ../question_bank/risk-minimisation.yaml
    tags: [basic]
    kinds: [choice]
  - from: *banks
    tags: [applied]
    kinds: [choice]
  - from: *banks
    tags: [advanced]
    kinds: [choice]
