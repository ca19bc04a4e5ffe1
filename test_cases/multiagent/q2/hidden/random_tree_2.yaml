# Made by `grader generate`, which will leave it alone once you edit it (d2b34e26)
about: A random tree with 3 agents, searched to depth 1.
input:
  agents: 3
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, right: C2}
    B2: {'on': C3}
    C1: {left: D1, right: D2}
    C2: {left: D3, middle: D4, right: D5}
    C3: {left: D6, right: D7}
    D1: {'on': E1}
    D6: {'on': E2}
    D7: {'on': E3}
world:
  evaluation: {A: -78, B1: 59, B2: 96, C1: 60, C2: 85, C3: -93, D1: 95, D2: 71, D3: -2, D4: -67, D5: -89,
    D6: -32, D7: -87, E1: -23, E2: -79, E3: -16}
# From the reference; `grader generate` refreshes it until you edit it (e5a1deac)
expected: {action: right, value: -87.0}
