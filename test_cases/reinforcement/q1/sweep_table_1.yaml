# Made by `grader generate`, which will leave it alone once you edit it (41944289)
input:
  table:
  - [A, rest, B, 0.8, -3]
  - [A, rest, A, 0.2, 0]
  - [A, run, C, 0.8, 0]
  - [A, run, B, 0.2, -7]
  - [A, hop, C, 0.1, -7]
  - [A, hop, A, 0.8, -3]
  - [A, hop, B, 0.1, -4]
  - [B, run, B, 1.0, -7]
  - [B, dig, end, 1.0, -8]
  - [C, dig, end, 0.3, -2]
  - [C, dig, A, 0.7, -2]
  - [C, run, A, 1.0, -2]
  - [D, rest, end, 1.0, -3]
  discount: 0.9
  sweeps: [1, 2, 14]
# From the reference; `grader generate` refreshes it until you edit it (c6205a12)
expected:
  checkpoints:
  - k: 1
    values: {A: -1.4, B: -7.0, C: -2.0, D: -3.0, end: 0.0}
  - k: 2
    values: {A: -4.1, B: -8.0, C: -2.882, D: -3.0, end: 0.0}
  - k: 14
    values: {A: -7.80057259753, B: -8.0, C: -6.89954434004, D: -3.0, end: 0.0}
