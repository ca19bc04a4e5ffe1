# Made by `grader generate`, which will leave it alone once you edit it (f0e26eea)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B2: {'on': C3}
    C1: {left: D1, middle: D2, right: D3}
    C2: {'on': D4}
    C3: {left: D5, middle: D6, right: D7}
    D2: {left: E1, right: E2}
    D3: {left: E3, right: E4}
    D4: {left: E5, right: E6}
    D5: {left: E7, right: E8}
    D6: {left: E9, right: E10}
    D7: {left: E11, right: E12}
    E1: {'on': F1}
    E3: {'on': F2}
    E4: {'on': F3}
    E7: {'on': F4}
world:
  evaluation: {A: 32, B1: -63, B2: 91, B3: -49, C1: -96, C2: -11, C3: -29, D1: -33, D2: -33, D3: -67,
    D4: 9, D5: 78, D6: 84, D7: 22, E1: -71, E2: -33, E3: 89, E4: 15, E5: 90, E6: 12, E7: 56, E8: -5, E9: -91,
    E10: -86, E11: -47, E12: 10, F1: 42, F2: 58, F3: -65, F4: -72}
# From the reference; `grader generate` refreshes it until you edit it (9d5556c1)
expected: {action: left, value: 12.0}
