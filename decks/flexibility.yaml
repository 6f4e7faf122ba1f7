id: flexibility
title: Flexibility and nearest neighbours
position: 5
description: >-
  How flexible a method should be, k-NN, the Bayes error and the curse of dimensionality.
include:
  # This unit also examines some points that an earlier unit introduces.
  - from: &earlier
      - ../question_bank/overfitting.yaml
      - ../question_bank/regression-basics.yaml
    covers: &shared [G01, G08, G21, G34, G37, G39, G52, R09]
    tags: [basic]
  - from: &banks
      - ../question_bank/choosing-flexibility.yaml
      - ../question_bank/nearest-neighbours.yaml
    tags: [basic]
  # The generated questions on this unit's points.
  - from: &generated
      - ../question_bank/knn-variance.yaml
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/capacity-calculations.yaml
    covers: &points
      [F04, F07, F12, F13, F14, F15, F16, F17, F20, F21, F22, F23, F24, F26, F27, G01, G08, G34,
       G37, G39, G52]
    tags: [basic]
  - {from: *earlier, covers: *shared, tags: [applied]}
  - {from: *banks, tags: [applied]}
  - {from: *generated, covers: *points, tags: [applied]}
  - {from: *earlier, covers: *shared, tags: [advanced]}
  - {from: *banks, tags: [advanced]}
  - {from: *generated, covers: *points, tags: [advanced]}
