kind: learning_curve
about: A size that is listed twice gets two pairs.
corner: true
input: {examples: [[1, 2], [2, 4], [3, 6]], unseen: [[4, 5]], neighbours: [3], sizes: [2, 2, 3]}
# From the reference; `grader generate` refreshes it until you edit it (3028e23b)
expected:
  curve:
  - [2.0, 2.0]
  - [2.0, 2.0]
  - [2.66666666667, 1.0]
