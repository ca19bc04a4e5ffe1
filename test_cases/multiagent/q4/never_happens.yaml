about: An action with chance 0 counts for nothing, however bad it is.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
  chances:
    B: {left: 1, right: 0}
world:
  evaluation: {D: 6, E: -900, F: 4, G: 7}
# From the reference; `grader generate` refreshes it until you edit it (0684f6cd)
expected: {action: left, value: 6.0}
