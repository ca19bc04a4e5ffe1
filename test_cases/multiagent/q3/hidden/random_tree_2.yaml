# Made by `grader generate`, which will leave it alone once you edit it (242af915)
about: A random tree with 3 agents, searched to depth 1.
input:
  agents: 3
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, middle: C2, right: C3}
    B2: {left: C4, right: C5}
    C1: {left: D1, right: D2}
    C2: {left: D3, middle: D4, right: D5}
    C3: {left: D6, right: D7}
    D2: {'on': E1}
    D4: {'on': E2}
    D5: {'on': E3}
    D7: {'on': E4}
world:
  evaluation: {A: 2, B1: 3, B2: 3, C1: -3, C2: 3, C3: 3, C4: -2, C5: 3, D1: 1, D2: -3, D3: 1, D4: 1, D5: 1,
    D6: -1, D7: 2, E1: -1, E2: 3, E3: 2, E4: 2}
# From the reference; `grader generate` refreshes it until you edit it (37c87eed)
expected: {action: right, value: -2.0}
