about: Every reply is enormously bad, and the first is still not the worst.
weight: 0
corner: true
input:
  agents: 2
  max_depth: 1
  start: A
  moves:
    A: {on: B}
    B: {left: C, middle: D, right: E}
world:
  budget: 30
  evaluation: {A: 1, B: 1, C: -1.0e+300, D: -3.0e+300, E: -2.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (43877009)
expected:
  values:
  - {'on': -3.0e+300}
  at_least: 1
