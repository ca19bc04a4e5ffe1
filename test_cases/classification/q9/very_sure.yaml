about: Scores of 800 and -800 overflow exp, but the loss is finite.
corner: true
input:
  layers:
    - {weights: [[20]], biases: [0]}
    - {weights: [[20], [-20]], biases: [0, 0]}
  examples: [[2]]
  labels: [1]
# From the reference; `grader generate` refreshes it until you edit it (8e01ea9f)
expected:
  loss: 1600.0
  gradients:
  - weights:
    - [80.0]
    biases: [40.0]
  - weights:
    - [40.0]
    - [-40.0]
    biases: [1.0, -1.0]
