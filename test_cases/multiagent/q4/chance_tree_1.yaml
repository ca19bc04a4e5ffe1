# Made by `grader generate`, which will leave it alone once you edit it (f909e7a8)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B2: {'on': C3}
    B3: {left: C4, right: C5}
    C2: {left: D1, right: D2}
    C4: {left: D3, right: D4}
    C5: {left: D5, right: D6}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, middle: E6, right: E7}
    D4: {left: E8, right: E9}
    D5: {left: E10, right: E11}
    D6: {left: E12, right: E13}
    E2: {'on': F1}
    E10: {'on': F2}
    E11: {'on': F3}
  chances:
    B1: {left: 0.6, right: 0.4}
    B3: {left: 0.8, right: 0.2}
    D1: {left: 0.3, right: 0.7}
    D2: {left: 0.8, right: 0.2}
    D3: {left: 0.3, middle: 0.6, right: 0.1}
    D4: {left: 0.1, right: 0.9}
    D5: {left: 0.6, right: 0.4}
    D6: {left: 0.2, right: 0.8}
world:
  evaluation: {A: 3, B1: 1, B2: -1, B3: 1, C1: -1, C2: -3, C3: -2, C4: 1, C5: 1, D1: 1, D2: -1, D3: -3,
    D4: -1, D5: -1, D6: -3, E1: -1, E2: 2, E3: -1, E4: 3, E5: -1, E6: -1, E7: 2, E8: -1, E9: 1, E10: -1,
    E11: 3, E12: 2, E13: 1, F1: -2, F2: 1, F3: 2}
# From the reference; `grader generate` refreshes it until you edit it (61a1e5b4)
expected: {action: right, value: 0.88}
