about: The smallest chance counts, if enough is at stake. Chances may be listed in any order.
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
    B: {right: 0.000000001, left: 0.999999999}
    C: {right: 0.75, left: 0.25}
world:
  evaluation: {D: 2, E: 9000000000, F: 4, G: 7}
# From the reference; `grader generate` refreshes it until you edit it (0d5f7112)
expected: {action: left, value: 10.999999998}
