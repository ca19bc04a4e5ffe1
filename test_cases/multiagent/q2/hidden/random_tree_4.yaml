# Made by `grader generate`, which will leave it alone once you edit it (a8f33cd4)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {'on': C1}
    B3: {left: C2, right: C3}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {left: D5, right: D6}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, right: E6}
    D4: {left: E7, right: E8}
    D5: {left: E9, middle: E10, right: E11}
    D6: {left: E12, right: E13}
    E3: {'on': F1}
    E9: {'on': F2}
world:
  evaluation: {A: 42, B1: -22, B2: -21, B3: -67, C1: -15, C2: 23, C3: -75, D1: 34, D2: -80, D3: 78, D4: 5,
    D5: -26, D6: -40, E1: -37, E2: -19, E3: -99, E4: 6, E5: 11, E6: -29, E7: -62, E8: -89, E9: -9, E10: -19,
    E11: 51, E12: -3, E13: 21, F1: 5, F2: 33}
# From the reference; `grader generate` refreshes it until you edit it (779845c5)
expected: {action: middle, value: -21.0}
