about: A branch that is cut short at a tie may be worse than it looks.
weight: 0
input:
  agents: 2
  max_depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, middle: F, right: G}
    C: {left: H, right: I}
    D: {left: J, middle: K, right: L}
world:
  budget: 30
  evaluation: {A: 10, B: 10, C: 10, D: 10, E: 10, F: 6, G: 10, H: 10, I: 11, J: 10, K: 5, L: 10}
# From the reference; `grader generate` refreshes it until you edit it (c2524b3c)
expected:
  values:
  - {left: 6, middle: 10, right: 5}
  at_least: 1
