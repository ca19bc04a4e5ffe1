kind: path
about: A rare move is still possible, and one of probability 0 is not.
corner: true
input:
  prior: [1, 0, 0]
  transition:
  - [1, 1.0e-200, 0]
  - [0, 1, 0]
  - [0, 0, 1]
  likelihoods:
  - [0.5, 0.5, 0.5]
  - [0, 0.1, 0.9]
  - [0, 0.1, 0.9]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (5aa0edd6)
expected:
  path: [0, 1, 1]
  first: [1.0, 1.0e-200, 0.0]
  log_probability: -465.815335965
  slips:
    reversed: [1, 1, 0]
    best_at_each_step: [1, 1, 1]
    backwards: [0, 0, 0]
