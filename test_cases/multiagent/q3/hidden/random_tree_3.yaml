# Made by `grader generate`, which will leave it alone once you edit it (0f90b4dc)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B3: {left: C1, right: C2}
    C1: {left: D1, right: D2}
    C2: {left: D3, middle: D4, right: D5}
    D1: {left: E1, right: E2}
    D2: {'on': E3}
    D3: {left: E4, middle: E5, right: E6}
    D4: {left: E7, right: E8}
    D5: {left: E9, right: E10}
    E1: {'on': F1}
    E2: {'on': F2}
    E4: {'on': F3}
    E8: {'on': F4}
    E9: {'on': F5}
    E10: {'on': F6}
world:
  evaluation: {A: -58, B1: 8, B2: -84, B3: -54, C1: 85, C2: 89, D1: -95, D2: 53, D3: -72, D4: -74, D5: 33,
    E1: -85, E2: -9, E3: -4, E4: -69, E5: 18, E6: -96, E7: -64, E8: -13, E9: 73, E10: -72, F1: 58, F2: 49,
    F3: 36, F4: -21, F5: 89, F6: 57}
# From the reference; `grader generate` refreshes it until you edit it (f06282d5)
expected: {action: left, value: 8.0}
