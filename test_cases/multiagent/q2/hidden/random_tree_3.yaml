# Made by `grader generate`, which will leave it alone once you edit it (2bbc95fe)
about: A random tree with 4 agents, searched to depth 1.
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B3: {'on': C3}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {left: D5, middle: D6, right: D7}
    D1: {left: E1, middle: E2, right: E3}
    D2: {left: E4, right: E5}
    D3: {'on': E6}
    D5: {left: E7, right: E8}
    D6: {left: E9, right: E10}
    D7: {left: E11, right: E12}
    E4: {'on': F1}
    E11: {'on': F2}
world:
  evaluation: {A: 4, B1: -4, B2: -1, B3: 5, C1: -1, C2: 6, C3: -3, D1: 4, D2: -5, D3: -7, D4: -1, D5: -7,
    D6: 4, D7: 7, E1: 2, E2: -9, E3: 8, E4: 4, E5: 5, E6: 3, E7: 9, E8: -8, E9: -4, E10: 1, E11: -3, E12: -1,
    F1: -1, F2: -6}
# From the reference; `grader generate` refreshes it until you edit it (77983f14)
expected: {action: middle, value: -1.0}
