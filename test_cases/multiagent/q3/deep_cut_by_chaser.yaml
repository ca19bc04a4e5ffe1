about: A bound from a chaser's turn still cuts a round later, after a poor action too.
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
  evaluation: {C: 10, E: 10, J: 16, K: 17, L: 9, M: 17, N: 16, Q: 13, R: 14, S: 14, T: 13}
# From the reference; `grader generate` refreshes it until you edit it (1082cc24)
expected: {action: 'on', value: 9.0}
