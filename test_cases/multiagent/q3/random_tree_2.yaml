# Made by `grader generate`, which will leave it alone once you edit it (e4234e7d)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, middle: C2, right: C3}
    B2: {left: C4, right: C5}
    B3: {left: C6, right: C7}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {'on': D5}
    C5: {'on': D6}
    C6: {left: D7, right: D8}
    C7: {left: D9, right: D10}
    D2: {'on': E1}
    D3: {'on': E2}
    D4: {left: E3, right: E4}
    D6: {left: E5, right: E6}
    D7: {'on': E7}
    D8: {left: E8, middle: E9, right: E10}
    D9: {left: E11, right: E12}
    E2: {'on': F1}
    E5: {'on': F2}
    E8: {'on': F3}
    E9: {'on': F4}
    E10: {'on': F5}
    E12: {'on': F6}
world:
  evaluation: {A: 7, B1: -2, B2: 2, B3: 4, C1: -8, C2: -8, C3: -9, C4: 5, C5: 6, C6: -2, C7: 7, D1: 1,
    D2: 4, D3: -3, D4: 1, D5: -9, D6: -8, D7: 9, D8: -6, D9: 5, D10: -9, E1: -6, E2: -1, E3: 2, E4: -3,
    E5: -2, E6: 7, E7: 9, E8: -3, E9: -3, E10: -1, E11: -2, E12: -6, F1: -8, F2: 1, F3: -3, F4: -9, F5: 7,
    F6: 4}
# From the reference; `grader generate` refreshes it until you edit it (a76439ef)
expected: {action: middle, value: -2.0}
