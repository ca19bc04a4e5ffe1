# Made by `grader generate`, which will leave it alone once you edit it (24516b77)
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
    C2: {left: D1, right: D2}
    C3: {left: D3, right: D4}
    C4: {left: D5, right: D6}
    C5: {left: D7, right: D8}
    C6: {'on': D9}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, middle: E6, right: E7}
    D5: {left: E8, right: E9}
    D6: {left: E10, right: E11}
    D7: {left: E12, right: E13}
    D8: {'on': E14}
    D9: {left: E15, right: E16}
    E1: {'on': F1}
    E2: {'on': F2}
    E10: {'on': F3}
    E13: {'on': F4}
    E15: {'on': F5}
  chances:
    B1: {left: 0.3, right: 0.7}
    B2: {left: 0.8, right: 0.2}
    B3: {left: 0.9, right: 0.1}
    D1: {left: 0.2, right: 0.8}
    D2: {left: 0.8, right: 0.2}
    D3: {left: 0.3, middle: 0.2, right: 0.5}
    D5: {left: 0.9, right: 0.1}
    D6: {left: 0.9, right: 0.1}
    D7: {left: 0.8, right: 0.2}
    D9: {left: 0.2, right: 0.8}
world:
  evaluation: {A: 96, B1: -47, B2: 65, B3: -40, C1: -58, C2: 53, C3: 69, C4: 50, C5: 88, C6: 37, D1: 94,
    D2: 39, D3: -44, D4: -29, D5: 88, D6: 11, D7: 77, D8: -6, D9: -54, E1: 26, E2: -97, E3: -55, E4: 85,
    E5: -95, E6: 88, E7: 31, E8: -7, E9: 96, E10: 37, E11: 33, E12: -37, E13: -19, E14: 40, E15: 52, E16: -30,
    F1: 77, F2: 72, F3: 83, F4: -63, F5: -38}
# From the reference; `grader generate` refreshes it until you edit it (8a634aed)
expected: {action: right, value: 34.64}
