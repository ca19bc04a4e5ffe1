kind: unroll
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
  steps: 1
# From the reference; `grader generate` refreshes it until you edit it (462dc1bf)
expected:
  nodes:
  - name: red
    time: 0
    parents: []
    table: [0.8, 0.2]
  - name: blue
    time: 0
    parents: []
    table: [0.3, 0.7]
  - name: green
    time: 0
    parents:
    - [blue, 0]
    - [red, 0]
    table:
    - - [0.9, 0.1]
      - [0.8, 0.2]
    - - [0.1, 0.9]
      - [0.4, 0.6]
  - name: red
    time: 1
    parents:
    - [red, 0]
    table:
    - [0.1, 0.9]
    - [0.8, 0.2]
  - name: blue
    time: 1
    parents:
    - [red, 1]
    - [red, 0]
    table:
    - - [0.9, 0.1]
      - [0.3, 0.7]
    - - [0.1, 0.9]
      - [0.8, 0.2]
  - name: green
    time: 1
    parents:
    - [green, 0]
    table:
    - [0.9, 0.1]
    - [0.4, 0.6]
