id: regression
title: Regression models and their fitting
position: 4
description: >-
  Least squares and its assumptions, ridge and the lasso, polynomials, trees and time series, with
  written answers to check against key points.
include:
  # This unit also examines some points that an earlier unit introduces.
  - from: &earlier
      - ../question_bank/overfitting.yaml
      - ../question_bank/penalties.yaml
      - ../question_bank/penalty-geometry.yaml
    covers: &shared [G01, G02, G05, G08, G31, G59]
    tags: [basic]
  - from: &banks
      - ../question_bank/regression-basics.yaml
      - ../question_bank/least-squares.yaml
      - ../question_bank/shrinkage.yaml
      - ../question_bank/beyond-lines.yaml
    tags: [basic]
  # The generated questions on this unit's points.
  - from: &generated
      - ../question_bank/simulated-fits.yaml
      - ../question_bank/simulated-linear.yaml
      - ../question_bank/regression-calculations.yaml
    covers: &points
      [G01, G02, G08, R03, R13, R15, R23, R25, R31, R33, R36, R40, R41, R45, R46, R47, R49]
    tags: [basic]
  - {from: *earlier, covers: *shared, tags: [applied]}
  - {from: *banks, tags: [applied]}
  - {from: *generated, covers: *points, tags: [applied]}
  - {from: *earlier, covers: *shared, tags: [advanced]}
  - {from: *banks, tags: [advanced]}
  - {from: *generated, covers: *points, tags: [advanced]}
