# Made by `grader generate`, which will leave it alone once you edit it (01fce97b)
about: A random tree with 4 agents, searched to depth 1.
input:
  agents: 4
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, right: C2}
    B2: {left: C3, right: C4}
    C1: {left: D1, right: D2}
    C2: {left: D3, right: D4}
    D1: {left: E1, right: E2}
    D2: {left: E3, right: E4}
    D3: {left: E5, right: E6}
    D4: {left: E7, right: E8}
    E7: {'on': F1}
  chances:
    B1: {left: 0.3, right: 0.7}
    B2: {left: 0.2, right: 0.8}
    C1: {left: 0.5, right: 0.5}
    C2: {left: 0.8, right: 0.2}
    D1: {left: 0.5, right: 0.5}
    D2: {left: 0.6, right: 0.4}
    D3: {left: 0.7, right: 0.3}
    D4: {left: 0.3, right: 0.7}
world:
  evaluation: {A: 9, B1: -5, B2: 8, C1: -6, C2: 4, C3: 9, C4: -1, D1: -6, D2: -1, D3: -3, D4: 6, E1: 1,
    E2: 4, E3: 4, E4: 4, E5: -7, E6: -5, E7: 2, E8: 3, F1: 4}
# From the reference; `grader generate` refreshes it until you edit it (7b3cf7ef)
expected: {action: right, value: 1.0}
