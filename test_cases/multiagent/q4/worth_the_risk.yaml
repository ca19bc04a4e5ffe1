about: Minimax would settle for 4. Against a chaser that moves at random, the gamble pays.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, middle: G, right: H}
world:
  evaluation: {D: 4, E: 5, F: 1, G: 2, H: 18}
# From the reference; `grader generate` refreshes it until you edit it (a000a61b)
expected: {action: right, value: 7.0}
