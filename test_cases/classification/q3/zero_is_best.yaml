about: The best k is 0, which reads everything.
corner: true
input: {labels: [0, 1, 0, 1, 1, 1, 0], held_out: 3, candidates: [1, 0, 5, 10]}
world:
  readings: [[1, 0, 1], [1, 1, 0], [0, 0, 1], [1, 1, 1]]
# From the reference; `grader generate` refreshes it until you edit it (a6b9ecf2)
expected:
  accuracies: [0.333333333333, 1.0, 0.0, 0.666666666667]
