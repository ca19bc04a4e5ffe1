about: Your function is called again with another evaluate, and must keep no value from before.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
  twice: true
world:
  evaluation: {D: 3, E: 5, F: 2, G: 8}
# From the reference; `grader generate` refreshes it until you edit it (96393c13)
expected: {action: left, value: 3.0}
