# Made by `grader generate`, which will leave it alone once you edit it (6b071678)
kind: joint_weigh
input:
  start:
  - name: pace
    parents: []
    table: [0.88, 0.12]
  - name: hunger
    parents:
    - [pace, 0]
    table:
    - [0.54, 0.24, 0.22]
    - [0.32, 0.52, 0.16]
  - name: mood
    parents:
    - [pace, 0]
    table:
    - [0.46, 0.4, 0.14]
    - [0.22, 0.52, 0.26]
  transition:
  - name: pace
    parents:
    - [mood, -1]
    - [pace, -1]
    table:
    - - [0.92, 0.08]
      - [0.84, 0.16]
    - - [0.54, 0.46]
      - [0.5, 0.5]
    - - [0.6, 0.4]
      - [0.96, 0.04]
  - name: hunger
    parents:
    - [hunger, -1]
    - [pace, 0]
    table:
    - - [0.26, 0.2, 0.54]
      - [0.32, 0.04, 0.64]
    - - [0.32, 0.54, 0.14]
      - [0.34, 0.1, 0.56]
    - - [0.46, 0.08, 0.46]
      - [0.2, 0.46, 0.34]
  - name: mood
    parents:
    - [mood, -1]
    - [pace, 0]
    table:
    - - [0.1, 0.46, 0.44]
      - [0.08, 0.74, 0.18]
    - - [0.4, 0.42, 0.18]
      - [0.32, 0.28, 0.4]
    - - [0.58, 0.22, 0.2]
      - [0.08, 0.08, 0.84]
  sensors:
  - name: echo
    parents:
    - [pace, 0]
    - [mood, 0]
    table:
    - - [0.38, 0.1, 0.52]
      - [0.68, 0.16, 0.16]
      - [0.6, 0.12, 0.28]
    - - [0.5, 0.38, 0.12]
      - [0.12, 0.52, 0.36]
      - [0.44, 0.18, 0.38]
  - name: scent
    parents:
    - [pace, 0]
    table:
    - [0.56, 0.08, 0.36]
    - [0.14, 0.82, 0.04]
  particles:
  - [1, 0, 0]
  - [0, 1, 2]
  - [0, 1, 0]
  - [0, 1, 0]
  - [0, 0, 2]
  - [1, 1, 2]
  evidence: {scent: 2, echo: 1}
# From the reference; `grader generate` refreshes it until you edit it (48ed3ffe)
expected:
  values: [0.0152, 0.0432, 0.036, 0.036, 0.0432, 0.0072]
  slips:
    normalised:
      row: 0
      values: [0.0840707964602, 0.238938053097, 0.199115044248, 0.199115044248, 0.238938053097, 0.0398230088496]
    one_sensor:
      row: 0
      values: [0.04, 0.36, 0.36, 0.36, 0.36, 0.04]
