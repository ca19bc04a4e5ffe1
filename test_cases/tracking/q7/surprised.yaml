kind: step
about: Every weight is tiny, but none is zero, so there is no fresh start.
corner: true
input:
  particles: [0, 1]
  copies: 600
  transition:
  - [0, 1, 0]
  - [0, 0, 1]
  - [1, 0, 0]
  likelihood: [0.9, 1.0e-200, 3.0e-200]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (e2163eb1)
expected:
  chances: [0.0, 0.25, 0.75]
  independent: 1200
  slips:
    evidence_first: [0.0, 1.0, 0.0]
    ignores_weights: [0.0, 0.5, 0.5]
