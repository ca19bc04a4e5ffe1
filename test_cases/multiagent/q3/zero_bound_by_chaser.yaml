about: A bound of 0 cuts like any other.
corner: true
input:
  agents: 2
  depth: 3
  start: A
  moves:
    A: {on: B}
    B: {left: C, middle: D, right: E}
    D: {on: F}
    F: {left: G, up: O, middle: H, down: P, right: I}
    G: {left: J, right: K}
    H: {on: L}
    I: {left: M, right: N}
    O: {left: Q, right: R}
    P: {left: S, right: T}
world:
  evaluation: {C: 0, E: 0, J: 6, K: 7, L: -1, M: 7, N: 6, Q: 3, R: 4, S: 4, T: 3}
# From the reference; `grader generate` refreshes it until you edit it (806e9126)
expected: {action: 'on', value: -1.0}
