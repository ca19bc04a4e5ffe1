about: Every action is infinitely bad, and you must still choose one.
weight: 0
corner: true
input:
  agents: 2
  max_depth: 2
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
    F: {on: H}
    H: {left: I, right: J}
world:
  budget: 30
  evaluation: {A: 0, B: 0, C: 0, F: 1, H: 0, D: -.inf, E: 3, G: -.inf, I: .inf, J: .inf}
# From the reference; `grader generate` refreshes it until you edit it (d3e980be)
expected:
  values:
  - {left: -.inf, right: -.inf}
  - {left: -.inf, right: -.inf}
  at_least: 1
