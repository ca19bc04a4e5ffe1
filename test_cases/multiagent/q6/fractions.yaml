about: Values need not be whole numbers, and small differences count.
weight: 0
corner: true
input:
  agents: 2
  max_depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, right: F}
    C: {left: G, middle: H, right: I}
    D: {left: J, right: K}
world:
  budget: 30
  evaluation: {A: 1, B: 1, C: 1, D: 1, E: 0.00001, F: 0.00004, G: 0.00003, H: 0.00004, I: 0.000035, J: 0.00002, K: 0.00004}
# From the reference; `grader generate` refreshes it until you edit it (b4821cda)
expected:
  values:
  - {left: 1.0e-05, middle: 3.0e-05, right: 2.0e-05}
  at_least: 1
