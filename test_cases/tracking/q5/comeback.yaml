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
# From the reference; `grader generate` refreshes it until you edit it (26c3e79b)
expected:
  values:
  - [0.35714286, 0.64285714, 0.0]
  - [0.35714286, 0.64285714, 0.0]
  slips:
    only_filtered:
      row: 0
      values: [1.0, 0.0, 0.0]
    reading_twice:
      row: 0
      values: [1.0, 0.0, 0.0]
