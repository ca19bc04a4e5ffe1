kind: descent_steps
about: The first batch has no loss and no gradient. The second still has something to teach.
corner: true
input:
  weights: [4, 8]
  examples: [[4, 8], [6, 0]]
  labels: [1, 1]
  epochs: 1
  batch_size: 1
  rate: 0.5
  decay: 1
# From the reference; `grader generate` refreshes it until you edit it (3a68fce0)
expected:
  after:
  - [4.0, 8.0]
  - [4.5, 6.0]
