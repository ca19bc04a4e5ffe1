about: One candidate, one held-out example, and it is misread. That candidate is still the best.
corner: true
input: {labels: [0, 1, 1], held_out: 1, candidates: [2]}
world:
  readings: [[0]]
# From the reference; `grader generate` refreshes it until you edit it (b2237b16)
expected:
  accuracies: [0.0]
