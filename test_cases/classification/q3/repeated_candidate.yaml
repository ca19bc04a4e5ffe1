about: A candidate that is listed twice gets two accuracies.
corner: true
input: {labels: [0, 1, 0, 1], held_out: 2, candidates: [3, 1, 3]}
world:
  readings: [[0, 0], [0, 1], [0, 0]]
# From the reference; `grader generate` refreshes it until you edit it (7568975e)
expected:
  accuracies: [0.5, 1.0, 0.5]
