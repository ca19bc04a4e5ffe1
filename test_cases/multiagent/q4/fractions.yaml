about: Values need not be whole numbers, and small differences count.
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
  evaluation: {E: 0.00001, F: 0.00004, G: 0.00003, H: 0.00004, I: 0.000035, J: 0.00002, K: 0.00004}
# From the reference; `grader generate` refreshes it until you edit it (331bc4c4)
expected: {action: middle, value: 3.5e-05}
