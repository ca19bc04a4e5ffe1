# Made by `grader generate`, which will leave it alone once you edit it (0e958d37)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B2: {left: C3, right: C4}
    C1: {left: D1, middle: D2, right: D3}
    C2: {left: D4, right: D5}
    C3: {left: D6, right: D7}
    C4: {left: D8, right: D9}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, middle: E6, right: E7}
    D5: {left: E8, right: E9}
    D6: {left: E10, middle: E11, right: E12}
    D7: {left: E13, right: E14}
    D8: {left: E15, right: E16}
    D9: {left: E17, right: E18}
    E1: {'on': F1}
    E2: {'on': F2}
    E4: {'on': F3}
    E9: {'on': F4}
    E12: {'on': F5}
    E13: {'on': F6}
    E15: {'on': F7}
    E18: {'on': F8}
world:
  evaluation: {A: 60, B1: 57, B2: 22, B3: -59, C1: 42, C2: -17, C3: -58, C4: -77, D1: -43, D2: 73, D3: -56,
    D4: -30, D5: 50, D6: 71, D7: -5, D8: 76, D9: 50, E1: -24, E2: -78, E3: 68, E4: -40, E5: 44, E6: -75,
    E7: -83, E8: 53, E9: 71, E10: 19, E11: -20, E12: 36, E13: -50, E14: 62, E15: 40, E16: 81, E17: -85,
    E18: -30, F1: 52, F2: 17, F3: -82, F4: 9, F5: 19, F6: 9, F7: 35, F8: -10}
# From the reference; `grader generate` refreshes it until you edit it (6b6a904a)
expected: {action: middle, value: -20.0}
