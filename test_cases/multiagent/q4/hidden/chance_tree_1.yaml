# Made by `grader generate`, which will leave it alone once you edit it (edc378db)
about: A random tree with 2 agents, searched to depth 1.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, right: C2}
    B2: {left: C3, right: C4}
    C1: {'on': D1}
    C2: {'on': D2}
    C4: {'on': D3}
  chances:
    B1: {left: 0.4, right: 0.6}
    B2: {left: 0.3, right: 0.7}
world:
  evaluation: {A: -3, B1: 3, B2: 2, C1: 1, C2: 3, C3: 1, C4: 1, D1: 3, D2: -2, D3: 1}
# From the reference; `grader generate` refreshes it until you edit it (9a580298)
expected: {action: left, value: 2.2}
