# Made by `grader generate`, which will leave it alone once you edit it (de9b6b47)
about: A random tree with 3 agents, searched to depth 1.
input:
  agents: 3
  depth: 1
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, middle: C2, right: C3}
    B2: {left: C4, right: C5}
    B3: {left: C6, right: C7}
    C1: {left: D1, right: D2}
    C4: {left: D3, right: D4}
    C5: {'on': D5}
    C6: {left: D6, right: D7}
    D2: {'on': E1}
  chances:
    B1: {left: 0.4, middle: 0.5, right: 0.1}
    B2: {left: 0.1, right: 0.9}
    B3: {left: 0.7, right: 0.3}
    C1: {left: 0.5, right: 0.5}
    C4: {left: 0.9, right: 0.1}
    C6: {left: 0.5, right: 0.5}
world:
  evaluation: {A: -3, B1: 2, B2: -3, B3: 1, C1: -2, C2: -2, C3: -3, C4: -2, C5: 2, C6: -1, C7: -1, D1: -1,
    D2: 3, D3: 2, D4: -1, D5: 1, D6: -1, D7: -1, E1: 3}
# From the reference; `grader generate` refreshes it until you edit it (1f0a7fac)
expected: {action: middle, value: 1.07}
