# Made by `grader generate`, which will leave it alone once you edit it (eaed2b0a)
about: A random tree with 4 agents, searched to depth 1.
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, middle: C2, right: C3}
    B2: {left: C4, middle: C5, right: C6}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {left: D5, right: D6}
    C4: {left: D7, right: D8}
    C5: {left: D9, right: D10}
    C6: {'on': D11}
    D1: {'on': E1}
    D2: {left: E2, right: E3}
    D3: {left: E4, right: E5}
    D4: {left: E6, right: E7}
    D5: {left: E8, right: E9}
    D6: {left: E10, middle: E11, right: E12}
    D7: {left: E13, right: E14}
    D8: {left: E15, right: E16}
    D9: {left: E17, right: E18}
    D10: {left: E19, right: E20}
    D11: {left: E21, right: E22}
    E4: {'on': F1}
    E5: {'on': F2}
    E12: {'on': F3}
    E16: {'on': F4}
    E22: {'on': F5}
world:
  evaluation: {A: 4, B1: -9, B2: 4, C1: -3, C2: 5, C3: 5, C4: -4, C5: -4, C6: 9, D1: -6, D2: 5, D3: -6,
    D4: -4, D5: 1, D6: -6, D7: -6, D8: -7, D9: -6, D10: 4, D11: -5, E1: -7, E2: -7, E3: 1, E4: -3, E5: -5,
    E6: 5, E7: -9, E8: -7, E9: -9, E10: 6, E11: 3, E12: 2, E13: 2, E14: -8, E15: 6, E16: 6, E17: -4, E18: -5,
    E19: 7, E20: 3, E21: 6, E22: 1, F1: -3, F2: -6, F3: -2, F4: 8, F5: -4}
# From the reference; `grader generate` refreshes it until you edit it (3f4e683c)
expected: {action: right, value: -8.0}
