kind: unroll
about: Time 0 has the state variables and no sensors.
corner: true
input:
  start:
  - name: mood
    table: [0.7, 0.3]
  - name: cell
    parents:
    - [mood, 0]
    table:
    - [0.8, 0.1, 0.1]
    - [0.1, 0.2, 0.7]
  transition:
  - name: mood
    parents:
    - [mood, -1]
    table:
    - [0.3, 0.7]
    - [0.8, 0.2]
  - name: cell
    parents:
    - [cell, -1]
    - [mood, 0]
    table:
    - - [0.9, 0.1, 0]
      - [0.1, 0.9, 0]
    - - [0, 0.9, 0.1]
      - [0.1, 0, 0.9]
    - - [0, 0.1, 0.9]
      - [0.9, 0, 0.1]
  sensors:
  - name: growl
    parents:
    - [mood, 0]
    table:
    - [0.9, 0.1]
    - [0.3, 0.7]
  - name: echo
    parents:
    - [cell, 0]
    table:
    - [0.7, 0.3]
    - [0.5, 0.5]
    - [0.1, 0.9]
  steps: 0
# From the reference; `grader generate` refreshes it until you edit it (f39c7c83)
expected:
  nodes:
  - name: mood
    time: 0
    parents: []
    table: [0.7, 0.3]
  - name: cell
    time: 0
    parents:
    - [mood, 0]
    table:
    - [0.8, 0.1, 0.1]
    - [0.1, 0.2, 0.7]
