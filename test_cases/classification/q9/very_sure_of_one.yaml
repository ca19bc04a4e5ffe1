about: One example's scores are far above the other's, so no one shift keeps both within reach of exp.
corner: true
input:
  layers:
    - {weights: [[10], [9]], biases: [0, 0]}
  examples: [[100], [0.5]]
  labels: [0, 1]
# From the reference; `grader generate` refreshes it until you edit it (5d1b47b0)
expected:
  loss: 0.48703849209
  gradients:
  - weights:
    - [0.1556148]
    - [-0.1556148]
    biases: [0.3112297, -0.3112297]
