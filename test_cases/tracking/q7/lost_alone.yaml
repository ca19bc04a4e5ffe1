kind: step
about: A lone particle is lost, 200 times over. The new one comes straight from the likelihood.
corner: true
input:
  particles: [0]
  repeats: 200
  transition:
  - [0, 1, 0]
  - [0, 0, 1]
  - [1, 0, 0]
  likelihood: [0.45, 0, 0.05]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (8a3b8d80)
expected:
  chances: [0.9, 0.0, 0.1]
  independent: 1
  slips:
    no_fresh_start: [0.0, 1.0, 0.0]
    uniform_fresh_start: [0.3333, 0.3333, 0.3333]
