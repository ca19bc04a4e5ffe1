# Made by `grader generate`, which will leave it alone once you edit it (40381ced)
kind: regression_loss
about: Random weights and examples.
corner: true
input:
  weights: [56.02, 446.16, -858.54, -392.05, 229.32]
  examples:
  - [0.92, 1.32, -1.97, -1.49, 1.16]
  - [0.89, -0.62, 1.69, -1.47, -0.22]
  - [2.0, 1.02, -0.12, 0.18, 1.81]
  - [0.77, 0.81, -1.71, -1.26, -1.39]
  - [-0.29, -0.46, 0.29, 0.52, 1.91]
  - [-0.84, -0.29, 0.5, -0.83, 1.32]
  - [0.1, -0.57, 1.87, 1.79, -0.06]
  - [0.28, -0.87, -1.56, 1.77, -0.98]
  labels: [1, 0, 1, 0, 1, 1, 0, 0]
  l2: 0.0001
# From the reference; `grader generate` refreshes it until you edit it (7a9006cf)
expected:
  loss: 348.824451625
  gradient: [0.17310200002, 0.0946160000068, -0.530854000012, -0.0404549999804, -0.512068000031]
