# Made by `grader generate`, which will leave it alone once you edit it (81047981)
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
    C2: {left: D4, right: D5}
    C3: {left: D6, right: D7}
    C4: {left: D8, right: D9}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, right: E6}
    D4: {left: E7, right: E8}
    D5: {left: E9, right: E10}
    D6: {left: E11, middle: E12, right: E13}
    D7: {'on': E14}
    D8: {left: E15, right: E16}
    D9: {left: E17, right: E18}
    E8: {'on': F1}
    E18: {'on': F2}
  chances:
    B1: {left: 0.7, right: 0.3}
    B2: {left: 0.6, right: 0.4}
    B3: {left: 0.2, right: 0.8}
    D1: {left: 0.4, right: 0.6}
    D2: {left: 0.9, right: 0.1}
    D3: {left: 0.9, right: 0.1}
    D4: {left: 0.7, right: 0.3}
    D5: {left: 0.6, right: 0.4}
    D6: {left: 0.7, middle: 0.2, right: 0.1}
    D8: {left: 0.9, right: 0.1}
    D9: {left: 0.6, right: 0.4}
world:
  evaluation: {A: -2, B1: 2, B2: -3, B3: 3, C1: 3, C2: -1, C3: -3, C4: -2, C5: -3, C6: -2, D1: -1, D2: 3,
    D3: -3, D4: 2, D5: -2, D6: -2, D7: -1, D8: -3, D9: -2, E1: -3, E2: -2, E3: 1, E4: 3, E5: 2, E6: 1,
    E7: -3, E8: -3, E9: -1, E10: 3, E11: 2, E12: -1, E13: -3, E14: 3, E15: -2, E16: -1, E17: -1, E18: 2,
    F1: -1, F2: 1}
# From the reference; `grader generate` refreshes it until you edit it (e4e8d0b4)
expected: {action: middle, value: 1.88}
