about: Evaluations may be of any size, so no number can stand in for infinity. There are three chasers, and G is a lost game.
weight: 0
corner: true
input:
  agents: 4
  max_depth: 2
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, right: F}
    C: {left: G, right: H}
    D: {on: I}
    H: {on: J}
    J: {left: K, right: L}
  lost: [G]
world:
  budget: 30
  evaluation: {A: 0, B: 0, C: 0, D: 0, H: 7, J: 0, E: -3.0e+300, F: -2.0e+300, G: -1.0e+300, I: -5.0e+300, K: 4.0e+300, L: -1.5e+300}
# From the reference; `grader generate` refreshes it until you edit it (c997399c)
expected:
  values:
  - {left: -3.0e+300, middle: -1.5e+300, right: -5.0e+300}
  - {left: -3.0e+300, middle: -1.5e+300, right: -5.0e+300}
  at_least: 1
