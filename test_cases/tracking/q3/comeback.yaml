about: The chaser sleeps. One reading all but rules out the hall, and the next the den. Tiny is not zero, and zero is not tiny.
corner: true
input:
  prior: [0.5, 0.5, 0]
  transition:
  - [1, 0, 0]
  - [0, 1, 0]
  - [0, 0, 1]
  likelihoods:
  - [0.5, 1.0e-60, 0.5]
  - [1.0e-60, 0.9, 0.5]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (4f765582)
expected:
  values:
  - [1.0, 0.0, 0.0]
  - [0.35714286, 0.64285714, 0.0]
  slips:
    ignores_belief:
      row: 1
      values: [0.0, 1.0, 0.0]
