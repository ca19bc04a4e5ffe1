# Made by `grader generate`, which will leave it alone once you edit it (4515e250)
about: A random tree with 4 agents, searched to depth 1.
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, middle: C2, right: C3}
    B2: {left: C4, right: C5}
    C1: {left: D1, right: D2}
    C3: {left: D3, middle: D4, right: D5}
    C4: {left: D6, right: D7}
    C5: {left: D8, right: D9}
    D1: {left: E1, right: E2}
    D2: {'on': E3}
    D3: {left: E4, right: E5}
    D4: {left: E6, right: E7}
    D5: {left: E8, right: E9}
    D6: {'on': E10}
    D7: {left: E11, right: E12}
    D8: {left: E13, right: E14}
    D9: {left: E15, right: E16}
    E3: {'on': F1}
    E8: {'on': F2}
    E13: {'on': F3}
    E15: {'on': F4}
world:
  evaluation: {A: 94, B1: -17, B2: 3, C1: 82, C2: 27, C3: 80, C4: 6, C5: -39, D1: 51, D2: -39, D3: 57,
    D4: 10, D5: 25, D6: -42, D7: 86, D8: -70, D9: -75, E1: -46, E2: 62, E3: -1, E4: -95, E5: 19, E6: 58,
    E7: -31, E8: -49, E9: -62, E10: -96, E11: 24, E12: 61, E13: -13, E14: -39, E15: 9, E16: -11, F1: -57,
    F2: 36, F3: -20, F4: -61}
# From the reference; `grader generate` refreshes it until you edit it (17f6cb0f)
expected: {action: left, value: -95.0}
