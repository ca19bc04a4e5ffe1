about: Every action is enormously good, and the first is still not the best.
weight: 0
corner: true
input:
  agents: 2
  max_depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {on: E}
    C: {left: F, right: G}
    D: {on: H}
world:
  budget: 30
  evaluation: {A: 1, B: 1, C: 1, D: 1, E: 1.0e+300, F: 4.0e+300, G: 3.0e+300, H: 2.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (9c03f206)
expected:
  values:
  - {left: 1.0e+300, middle: 3.0e+300, right: 2.0e+300}
  at_least: 1
