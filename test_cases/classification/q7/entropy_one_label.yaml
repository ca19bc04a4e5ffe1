kind: entropy
about: With one label there is nothing to learn. Labels 0 and 1 do not occur.
corner: true
input:
  examples: [[0], [1], [1]]
  labels: [2, 2, 2]
# From the reference; `grader generate` refreshes it until you edit it (b2ad26c4)
expected:
  entropy: 0.0
  gains: [0.0]
