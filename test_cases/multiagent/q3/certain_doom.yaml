about: Every action is infinitely bad, and you must still choose one.
corner: true
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
    F: {on: H}
    H: {left: I, right: J}
world:
  chasers_act: true
  evaluation: {D: -.inf, E: 3, G: -.inf, I: .inf, J: .inf}
# From the reference; `grader generate` refreshes it until you edit it (5dd1eaac)
expected: {action: left, value: -.inf}
