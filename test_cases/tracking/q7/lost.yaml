kind: step
about: Every particle lands where the reading is impossible, so the filter starts afresh from the likelihood.
corner: true
input:
  particles: [0]
  copies: 1200
  transition:
  - [0, 1, 0]
  - [0, 0, 1]
  - [1, 0, 0]
  likelihood: [0.4, 0, 0.1]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (5dac2cad)
expected:
  chances: [0.8, 0.0, 0.2]
  independent: 1200
  slips:
    no_fresh_start: [0.0, 1.0, 0.0]
    uniform_fresh_start: [0.3333, 0.3333, 0.3333]
