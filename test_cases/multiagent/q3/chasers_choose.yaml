about: On a chaser's turn, the action is the chaser's best.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, right: C}
    B: {left: D, right: E}
    C: {left: F, right: G}
world:
  chasers_act: true
  evaluation: {D: 3, E: 5, F: 8, G: 2}
# From the reference; `grader generate` refreshes it until you edit it (96393c13)
expected: {action: left, value: 3.0}
