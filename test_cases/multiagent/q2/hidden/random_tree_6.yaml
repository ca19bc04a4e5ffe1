# Made by `grader generate`, which will leave it alone once you edit it (60819d87)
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
    C1: {'on': D1}
    C2: {left: D2, right: D3}
    C3: {left: D4, right: D5}
    C4: {left: D6, right: D7}
    C5: {left: D8, middle: D9, right: D10}
    C6: {'on': D11}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, right: E6}
    D4: {left: E7, right: E8}
    D5: {left: E9, middle: E10, right: E11}
    D6: {left: E12, right: E13}
    D8: {left: E14, right: E15}
    D9: {left: E16, middle: E17, right: E18}
    D10: {left: E19, right: E20}
    E2: {'on': F1}
    E3: {'on': F2}
    E7: {'on': F3}
    E12: {'on': F4}
    E15: {'on': F5}
    E16: {'on': F6}
world:
  evaluation: {A: -45, B1: -96, B2: 87, B3: 80, C1: -8, C2: 74, C3: 88, C4: -54, C5: -39, C6: -22, D1: 11,
    D2: 60, D3: 22, D4: 67, D5: -4, D6: -75, D7: -17, D8: 57, D9: 42, D10: -19, D11: -2, E1: -21, E2: -18,
    E3: -68, E4: 39, E5: -59, E6: 59, E7: -77, E8: -9, E9: 25, E10: 59, E11: 96, E12: 66, E13: 76, E14: 75,
    E15: 63, E16: -88, E17: -65, E18: -79, E19: -30, E20: -33, F1: -47, F2: 17, F3: -20, F4: -72, F5: 52,
    F6: 89}
# From the reference; `grader generate` refreshes it until you edit it (583f8665)
expected: {action: middle, value: 25.0}
