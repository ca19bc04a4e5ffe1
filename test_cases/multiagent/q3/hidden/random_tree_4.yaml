# Made by `grader generate`, which will leave it alone once you edit it (221cf23d)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {'on': C1}
    B2: {left: C2, middle: C3, right: C4}
    C1: {left: D1, right: D2}
    C2: {'on': D3}
    C3: {'on': D4}
    C4: {left: D5, right: D6}
    D1: {left: E1, right: E2}
    D2: {left: E3, middle: E4, right: E5}
    D3: {left: E6, right: E7}
    D4: {left: E8, middle: E9, right: E10}
    D5: {left: E11, right: E12}
    D6: {left: E13, middle: E14, right: E15}
    E3: {'on': F1}
    E7: {'on': F2}
    E8: {'on': F3}
    E11: {'on': F4}
    E12: {'on': F5}
world:
  evaluation: {A: -6, B1: 8, B2: -1, B3: -1, C1: -5, C2: 2, C3: -1, C4: -2, D1: 1, D2: -9, D3: 8, D4: 8,
    D5: 6, D6: 1, E1: 2, E2: -4, E3: 7, E4: -1, E5: -7, E6: 7, E7: 3, E8: 6, E9: 4, E10: 5, E11: 7, E12: -1,
    E13: 6, E14: 5, E15: -2, F1: -2, F2: 9, F3: -5, F4: 2, F5: 7}
# From the reference; `grader generate` refreshes it until you edit it (77983f14)
expected: {action: middle, value: -1.0}
