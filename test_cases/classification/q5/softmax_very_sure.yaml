kind: regression_loss
about: One example's scores are all huge, and the other's all far below 0. Each needs its own shift.
corner: true
input:
  weights: [[100], [100.1], [200]]
  examples: [[10], [-10]]
  labels: [0, 1]
  l2: 0
# From the reference; `grader generate` refreshes it until you edit it (ed5c4f96)
expected:
  loss: 500.656630844
  gradient:
  - [-8.65529289315]
  - [3.65529289315]
  - [5.0]
