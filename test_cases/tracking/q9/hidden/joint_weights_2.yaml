# Made by `grader generate`, which will leave it alone once you edit it (6cd87cce)
kind: joint_weigh
input:
  start:
  - name: mood
    parents: []
    table: [0.34, 0.66]
  - name: heading
    parents:
    - [mood, 0]
    table:
    - [0.44, 0.42, 0.14]
    - [0.28, 0.24, 0.48]
  - name: cell
    parents:
    - [heading, 0]
    table:
    - [0.9, 0.1]
    - [0.76, 0.24]
    - [0.32, 0.68]
  transition:
  - name: mood
    parents:
    - [mood, -1]
    - [cell, -1]
    table:
    - - [0.78, 0.22]
      - [0.08, 0.92]
    - - [0.18, 0.82]
      - [0.4, 0.6]
  - name: heading
    parents:
    - [heading, -1]
    - [mood, 0]
    table:
    - - [0.46, 0.22, 0.32]
      - [0.9, 0.06, 0.04]
    - - [0.52, 0.14, 0.34]
      - [0.66, 0.08, 0.26]
    - - [0.04, 0.1, 0.86]
      - [0.02, 0.7, 0.28]
  - name: cell
    parents:
    - [cell, -1]
    - [heading, 0]
    table:
    - - [0.18, 0.82]
      - [0.72, 0.28]
      - [0.42, 0.58]
    - - [0.36, 0.64]
      - [0.06, 0.94]
      - [0.18, 0.82]
  sensors:
  - name: echo
    parents:
    - [cell, 0]
    - [heading, 0]
    table:
    - - [0.08, 0.62, 0.3]
      - [0.72, 0.06, 0.22]
      - [0.14, 0.62, 0.24]
    - - [0.8, 0.14, 0.06]
      - [0.56, 0.22, 0.22]
      - [0.26, 0.24, 0.5]
  - name: scent
    parents:
    - [mood, 0]
    table:
    - [0.06, 0.16, 0.78]
    - [0.36, 0.16, 0.48]
  particles:
  - [1, 1, 1]
  - [1, 2, 0]
  - [1, 2, 0]
  - [0, 1, 0]
  - [1, 1, 0]
  - [0, 2, 1]
  evidence: {scent: 1, echo: 1}
# From the reference; `grader generate` refreshes it until you edit it (a16357ae)
expected:
  values: [0.0352, 0.0992, 0.0992, 0.0096, 0.0096, 0.0384]
  slips:
    normalised:
      row: 0
      values: [0.120879120879, 0.340659340659, 0.340659340659, 0.032967032967, 0.032967032967, 0.131868131868]
    one_sensor:
      row: 0
      values: [0.16, 0.16, 0.16, 0.16, 0.16, 0.16]
