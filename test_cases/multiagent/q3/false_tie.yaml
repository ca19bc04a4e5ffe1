about: A branch that is cut short at a tie may be worse than it looks.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, middle: F, right: G}
    C: {left: H, right: I}
    D: {left: J, middle: K, right: L}
world:
  evaluation: {E: 15, F: 11, G: 15, H: 15, I: 16, J: 15, K: 10, L: 15}
# From the reference; `grader generate` refreshes it until you edit it (8fbfd0cc)
expected: {action: middle, value: 15.0}
