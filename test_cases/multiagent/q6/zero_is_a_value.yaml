about: A value of 0 counts like any other.
weight: 0
corner: true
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
  evaluation: {A: 0, B: 0, C: 0, D: 0, E: 0, F: -4, G: 0, H: 0, I: 1, J: 0, K: -5, L: 0}
# From the reference; `grader generate` refreshes it until you edit it (8671d097)
expected:
  values:
  - {left: -4, middle: 0, right: -5}
  at_least: 1
