about: A bound from the root still cuts three moves further down, after a poor action too.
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
  evaluation: {E: 10, G: 10, K: 6, L: 7, M: 12, N: 7, O: 6, R: 8, S: 9, T: 9, U: 8}
# From the reference; `grader generate` refreshes it until you edit it (d771ea79)
expected: {action: middle, value: 12.0}
