# Made by `grader generate`, which will leave it alone once you edit it (8885cca4)
input:
  prior: [0.16, 0.4, 0.2, 0.0, 0.24]
  transition:
  - [0.34, 0.06, 0.08, 0.08, 0.44]
  - [0.54, 0.08, 0.26, 0.0, 0.12]
  - [0.26, 0.22, 0.18, 0.06, 0.28]
  - [0.22, 0.14, 0.04, 0.46, 0.14]
  - [0.2, 0.0, 0.4, 0.16, 0.24]
  sensor:
  - [0.0, 0.94, 0.06]
  - [0.26, 0.74, 0.0]
  - [0.08, 0.06, 0.86]
  - [0.04, 0.54, 0.42]
  - [0.28, 0.0, 0.72]
  readings: '12110221'
# From the reference; `grader generate` refreshes it until you edit it (84562886)
expected:
  path: [0, 4, 0, 0, 4, 4, 2, 0]
  first: [0.3704, 0.0856, 0.2488, 0.0632, 0.232]
  log_probability: -11.342159504
  slips:
    reversed: [0, 2, 4, 4, 0, 0, 4, 0]
    best_at_each_step: [0, 4, 0, 0, 4, 2, 2, 0]
    backwards: [0, 4, 0, 0, 1, 2, 4, 0]
    no_first_move: [1, 2, 1, 0, 4, 4, 2, 0]
