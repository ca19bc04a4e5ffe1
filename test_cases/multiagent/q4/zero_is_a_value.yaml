about: A value of 0 counts like any other.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, right: F}
    C: {left: G, middle: H, right: I}
    D: {left: J, right: K}
world:
  evaluation: {E: -5, F: -1, G: 3, H: 0, I: -3, J: -2, K: -6}
# From the reference; `grader generate` refreshes it until you edit it (894e74e4)
expected: {action: middle, value: 0.0}
