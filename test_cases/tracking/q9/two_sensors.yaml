kind: joint_weigh
about: Both sensors reported, so both count.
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
  particles:
  - [0, 0]
  - [1, 2]
  - [1, 0]
  evidence: {growl: 1, echo: 1}
# From the reference; `grader generate` refreshes it until you edit it (079b3cee)
expected:
  values: [0.03, 0.63, 0.21]
  slips:
    normalised:
      row: 0
      values: [0.0344827586207, 0.724137931034, 0.241379310345]
    one_sensor:
      row: 0
      values: [0.3, 0.9, 0.3]
