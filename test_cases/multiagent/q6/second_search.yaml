about: Your function is called again with another evaluate, and must keep no value from before.
weight: 0
corner: true
input:
  agents: 2
  max_depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
  twice: true
world:
  budget: 30
  evaluation: {A: 1, B: 1, C: 1, D: 3, E: 5, F: 2, G: 8}
# From the reference; `grader generate` refreshes it until you edit it (ebac2aa9)
expected:
  values:
  - {left: 3, right: 2}
  at_least: 1
