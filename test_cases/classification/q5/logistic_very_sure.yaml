kind: regression_loss
about: Scores of 1000 and -1000. Being that sure and wrong costs 1000, which is finite.
corner: true
input:
  weights: [100]
  examples: [[10], [-10], [10], [-10]]
  labels: [0, 1, 1, 0]
  l2: 0
# From the reference; `grader generate` refreshes it until you edit it (9eef0b6c)
expected:
  loss: 500.0
  gradient: [5.0]
