kind: annealing
about: With no temperatures, the state comes back unchanged.
corner: true
input: {weights: [[0, 1], [1, 0]], state: [1, -1], temperatures: [], runs: 5}
# From the reference; `grader generate` refreshes it until you edit it (4cbc3420)
expected:
  chances: [0.0, 0.0, 1.0, 0.0]
