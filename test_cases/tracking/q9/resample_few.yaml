kind: joint_step
about: Two particles with tiny weights, 150 times over. Tiny is not zero, and rounding is not sampling.
corner: true
input:
  start:
  - name: red
    table: [0.6, 0.4]
  - name: blue
    parents:
    - [red, 0]
    table:
    - [0.9, 0.1]
    - [0.2, 0.8]
  transition:
  - name: red
    parents:
    - [red, -1]
    table:
    - [0, 1]
    - [1, 0]
  - name: blue
    parents:
    - [blue, -1]
    table:
    - [0, 1]
    - [1, 0]
  sensors:
  - name: noise
    parents:
    - [red, 0]
    table:
    - [1, 9.0e-200]
    - [1, 1.0e-200]
  particles:
  - [0, 1]
  - [1, 0]
  repeats: 150
  evidence: {noise: 1}
# From the reference; `grader generate` refreshes it until you edit it (fb690f21)
expected:
  chances: [0.0, 0.9, 0.1, 0.0]
  independent: 2
  slips:
    independent: [0.09, 0.81, 0.01, 0.09]
    ignores_weights: [0.0, 0.5, 0.5, 0.0]
