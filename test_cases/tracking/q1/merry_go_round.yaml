kind: predict
about: The chaser goes round three rooms without fail, 1,102 times.
corner: true
input:
  belief: [0.7, 0.3, 0]
  transition:
  - [0, 1, 0]
  - [0, 0, 1]
  - [1, 0, 0]
  steps: 1102
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (a1398a43)
expected:
  values: [0.0, 0.7, 0.3]
  slips:
    backwards:
      row: 0
      values: [0.3, 0.0, 0.7]
    one_step_short:
      row: 0
      values: [0.7, 0.3, 0.0]
    one_step_over:
      row: 0
      values: [0.3, 0.0, 0.7]
