kind: path
about: With no readings, the answer is empty.
corner: true
input:
  prior: [0.5, 0.5]
  transition:
  - [0.9, 0.1]
  - [0.4, 0.6]
  likelihoods: []
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (db5b5a22)
expected:
  path: []
  first: [0.65, 0.35]
  log_probability: 0
