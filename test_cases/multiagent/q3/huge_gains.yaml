about: Every action is enormously good, and the first is still not the best.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {on: E}
    C: {left: F, right: G}
    D: {on: H}
world:
  evaluation: {E: 1.0e+300, F: 4.0e+300, G: 3.0e+300, H: 2.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (bbd2c642)
expected: {action: middle, value: 3.0e+300}
