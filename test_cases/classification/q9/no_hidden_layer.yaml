about: With one layer, this is softmax regression with biases.
corner: true
input:
  layers:
    - {weights: [[1, 0], [0, 1], [-1, -1]], biases: [0, 0.5, 0]}
  examples: [[1, 2], [0, -1]]
  labels: [1, 2]
# From the reference; `grader generate` refreshes it until you edit it (a8df5aed)
expected:
  loss: 0.334558866285
  gradients:
  - weights:
    - [0.090909, 0.0662061]
    - [-0.0925741, -0.2552703]
    - [0.0016651, 0.1890643]
    biases: [0.206521, -0.0224519, -0.1840691]
