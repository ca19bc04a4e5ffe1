# Made by `grader generate`, which will leave it alone once you edit it (10e3dab9)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B2: {left: C3, right: C4}
    B3: {left: C5, right: C6}
    C1: {left: D1, middle: D2, right: D3}
    C2: {'on': D4}
    C3: {'on': D5}
    C5: {left: D6, right: D7}
    C6: {left: D8, middle: D9, right: D10}
    D1: {left: E1, right: E2}
    D3: {'on': E3}
    D5: {left: E4, middle: E5, right: E6}
    D6: {left: E7, right: E8}
    D7: {left: E9, right: E10}
    D8: {left: E11, right: E12}
    D9: {left: E13, right: E14}
    D10: {left: E15, right: E16}
    E7: {'on': F1}
    E10: {'on': F2}
    E13: {'on': F3}
    E16: {'on': F4}
world:
  evaluation: {A: 56, B1: -66, B2: 46, B3: -64, C1: 92, C2: 30, C3: -25, C4: 65, C5: 48, C6: -95, D1: -57,
    D2: 12, D3: -93, D4: -78, D5: -68, D6: -25, D7: -12, D8: 89, D9: -15, D10: 67, E1: 35, E2: -81, E3: 77,
    E4: 78, E5: -93, E6: 5, E7: -80, E8: 99, E9: -38, E10: 19, E11: 51, E12: -43, E13: 28, E14: -15, E15: 17,
    E16: 75, F1: 70, F2: -48, F3: -18, F4: 70}
# From the reference; `grader generate` refreshes it until you edit it (2f0c2275)
expected: {action: right, value: -38.0}
