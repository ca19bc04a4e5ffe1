# Made by `grader generate`, which will leave it alone once you edit it (32220f49)
about: A random graph with free steps, and fractional or huge costs.
corner: true
world:
  start: S
  goals: [G]
  edges:
  - [S, Q, 0.5]
  - [S, Z, 0.3]
  - [Q, O, 0.7]
  - [Q, Y, 0.3]
  - [A, S, 0.3]
  - [A, O, 0.4]
  - [A, Z, 0.2]
  - [Z, Q, 0.0]
  - [Z, O, 0.1]
  - [Z, K, 0.1]
  - [Y, G, 0.6]
  - [Y, K, 0.0]
  - [Y, Q, 0.3]
  - [O, Z, 0.4]
  - [O, M, 0.3]
  - [M, G, 0.0]
  - [M, Z, 0.5]
  - [K, Y, 0.4]
  - [K, M, 0.8]
  - [K, G, 0.4]
  - [G, O, 0.7]
  - [G, M, 0.0]
  - [G, K, 0.3]
# From the reference; `grader generate` refreshes it until you edit it (58b8342e)
expected:
  cost: 0.7
  plan: [S->Z, Z->O, O->M, M->G]
