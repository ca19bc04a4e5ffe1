about: With no chasers, a round is one move of the forager.
weight: 0
corner: true
input:
  agents: 1
  max_depth: 2
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
    D: {on: H}
    E: {on: I}
    F: {on: J}
    G: {on: K}
world:
  budget: 30
  evaluation: {A: 0, B: 9, C: 0, D: 1, E: 2, F: 5.125, G: 3, H: 20, I: 0, J: 0, K: 0}
# From the reference; `grader generate` refreshes it until you edit it (894cfe80)
expected:
  values:
  - {left: 9, right: 0}
  - {left: 2, right: 5.125}
  at_least: 2
