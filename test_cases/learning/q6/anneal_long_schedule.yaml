kind: annealing
about: After 105 hot sweeps comes a cold one, which brings the two units into line.
corner: true
input: 
  weights: [[0, 1], [1, 0]]
  state: [1, -1]
  runs: 16
  temperatures: [
    50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50,
    0.05]
# From the reference; `grader generate` refreshes it until you edit it (11f8cc4e)
expected:
  chances: [0.5, 2.12417712765e-18, 2.12417712765e-18, 0.5]
