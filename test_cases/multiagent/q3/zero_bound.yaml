about: A bound of 0 cuts like any other.
corner: true
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {on: E}
    C: {on: F}
    D: {on: G}
    F: {left: H, up: P, middle: I, down: Q, right: J}
    H: {left: K, right: L}
    I: {on: M}
    J: {left: N, right: O}
    P: {left: R, right: S}
    Q: {left: T, right: U}
world:
  evaluation: {E: 0, G: 0, K: -4, L: -3, M: 2, N: -3, O: -4, R: -2, S: -1, T: -1, U: -2}
# From the reference; `grader generate` refreshes it until you edit it (b5a00a1a)
expected: {action: middle, value: 2.0}
