about: Evaluations may be of any size, so no number can stand in for infinity. There are three chasers.
corner: true
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, right: F}
    C: {left: G, right: H}
    D: {on: I}
    H: {on: J}
    J: {left: K, right: L}
world:
  evaluation: {E: -3.0e+300, F: -2.0e+300, G: -1.0e+300, I: -5.0e+300, K: -2.0e+300, L: -4.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (d542343f)
expected: {action: middle, value: -2.0e+300}
