kind: joint_step
about: The evidence rules out every particle, so the filter scatters new ones as at time 0.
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
    - [1, 0]
    - [0, 1]
  particles:
  - [1, 0]
  copies: 1200
  evidence: {noise: 1}
# From the reference; `grader generate` refreshes it until you edit it (6627cc84)
expected:
  chances: [0.54, 0.06, 0.08, 0.32]
  independent: 1200
  slips:
    no_fresh_start: [0.0, 1.0, 0.0, 0.0]
    uniform_fresh_start: [0.25, 0.25, 0.25, 0.25]
