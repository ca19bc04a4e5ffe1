about: Every action is enormously good, and the first is still not the best.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
world:
  evaluation: {D: 2.0e+300, E: 1.0e+300, F: 4.0e+300, G: 3.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (a28890ab)
expected: {action: right, value: 3.0e+300}
