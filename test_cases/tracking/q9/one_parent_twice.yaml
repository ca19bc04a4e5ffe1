kind: joint_move
about: Blue depends on where red is, and on where red was. Those are two parents.
corner: true
input:
  start:
  - name: red
    table: [0.8, 0.2]
  - name: blue
    table: [0.3, 0.7]
  - name: green
    parents: [[blue, 0], [red, 0]]
    table: [[[0.9, 0.1], [0.8, 0.2]], [[0.1, 0.9], [0.4, 0.6]]]
  transition:
  - name: red
    parents: [[red, -1]]
    table: [[0.1, 0.9], [0.8, 0.2]]
  - name: blue
    parents: [[red, 0], [red, -1]]
    table: [[[0.9, 0.1], [0.3, 0.7]], [[0.1, 0.9], [0.8, 0.2]]]
  - name: green
    parents: [[green, -1]]
    table: [[0.9, 0.1], [0.4, 0.6]]
  particles:
  - [0, 0, 0]
  copies: 400
# From the reference; `grader generate` refreshes it until you edit it (e61eb256)
expected:
  chances: [0.081, 0.009, 0.009, 0.001, 0.081, 0.009, 0.729, 0.081]
  independent: 400
  slips:
    stale_parent: [0.081, 0.009, 0.009, 0.001, 0.729, 0.081, 0.081, 0.009]
    independent: [0.0162, 0.0018, 0.0738, 0.0082, 0.1458, 0.0162, 0.6642, 0.0738]
