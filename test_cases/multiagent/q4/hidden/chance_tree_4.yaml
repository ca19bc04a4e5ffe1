# Made by `grader generate`, which will leave it alone once you edit it (2ee49d50)
about: A random tree with 2 agents, searched to depth 2.
input:
  agents: 2
  depth: 2
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, middle: C2, right: C3}
    B3: {left: C4, right: C5}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    C3: {left: D5, right: D6}
    C5: {left: D7, right: D8}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, right: E6}
    D5: {left: E7, right: E8}
    D7: {left: E9, right: E10}
    D8: {'on': E11}
    E5: {'on': F1}
  chances:
    B1: {left: 0.5, middle: 0.4, right: 0.1}
    B3: {left: 0.5, right: 0.5}
    D1: {left: 0.5, right: 0.5}
    D2: {left: 0.3, right: 0.7}
    D3: {left: 0.4, right: 0.6}
    D5: {left: 0.5, right: 0.5}
    D7: {left: 0.6, right: 0.4}
world:
  evaluation: {A: 62, B1: 93, B2: 88, B3: 29, C1: -41, C2: 94, C3: 52, C4: -50, C5: 39, D1: -15, D2: 80,
    D3: 93, D4: 65, D5: 55, D6: 55, D7: -9, D8: 36, E1: 48, E2: 53, E3: -84, E4: 45, E5: 46, E6: -32,
    E7: 66, E8: 95, E9: 79, E10: -8, E11: 67, F1: -7}
# From the reference; `grader generate` refreshes it until you edit it (28ce19b5)
expected: {action: middle, value: 88.0}
