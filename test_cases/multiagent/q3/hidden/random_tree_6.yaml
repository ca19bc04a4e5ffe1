# Made by `grader generate`, which will leave it alone once you edit it (abaf4045)
about: A random tree with 4 agents, searched to depth 1.
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {'on': C1}
    B2: {left: C2, right: C3}
    B3: {left: C4, right: C5}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {left: D5, right: D6}
    C4: {left: D7, right: D8}
    C5: {left: D9, right: D10}
    D1: {left: E1, right: E2}
    D2: {left: E3, middle: E4, right: E5}
    D3: {left: E6, right: E7}
    D4: {left: E8, middle: E9, right: E10}
    D5: {left: E11, middle: E12, right: E13}
    D6: {left: E14, right: E15}
    D7: {left: E16, right: E17}
    D8: {left: E18, middle: E19, right: E20}
    D9: {left: E21, middle: E22, right: E23}
    D10: {left: E24, right: E25}
    E7: {'on': F1}
    E8: {'on': F2}
    E9: {'on': F3}
    E10: {'on': F4}
    E11: {'on': F5}
    E12: {'on': F6}
    E17: {'on': F7}
    E23: {'on': F8}
    E24: {'on': F9}
world:
  evaluation: {A: 5, B1: 5, B2: -1, B3: -6, C1: 3, C2: -1, C3: -7, C4: -9, C5: -7, D1: 5, D2: 8, D3: 6,
    D4: -5, D5: 2, D6: 7, D7: -4, D8: 1, D9: 1, D10: 1, E1: -9, E2: 9, E3: 3, E4: -2, E5: -1, E6: -9,
    E7: 1, E8: -5, E9: -8, E10: -3, E11: -4, E12: -5, E13: 3, E14: -7, E15: -7, E16: -1, E17: 4, E18: 8,
    E19: 3, E20: -6, E21: -2, E22: 3, E23: -2, E24: 9, E25: 1, F1: -4, F2: 5, F3: -1, F4: -1, F5: 3, F6: 5,
    F7: 7, F8: 6, F9: -7}
# From the reference; `grader generate` refreshes it until you edit it (9a0a132d)
expected: {action: right, value: -6.0}
