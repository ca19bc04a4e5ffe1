about: Whichever branch you search first, one look at the other is enough to give it up, or to need it all.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, middle: F, right: G}
    C: {left: H, middle: I, right: J}
    D: {left: K, middle: L, right: M}
world:
  evaluation: {E: 6, F: 5, G: 4, H: 10, I: 11, J: 12, K: 4, L: 5, M: 6}
# From the reference; `grader generate` refreshes it until you edit it (0c5aec21)
expected: {action: middle, value: 10.0}
