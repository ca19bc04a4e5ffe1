about: With no chasers, a round is one move of the forager.
corner: true
input:
  agents: 1
  depth: 2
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
  evaluation: {B: 9, C: 0, D: 1, E: 2, F: 5, G: 3, H: 20, I: 0, J: 0, K: 0}
# From the reference; `grader generate` refreshes it until you edit it (8a4a79bd)
expected: {action: right, value: 5.0}
