# Made by `grader generate`, which will leave it alone once you edit it (a8e847f0)
about: A random tree with 2 agents, searched to depth 1.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B1, middle: B2, right: B3}
    B1: {left: C1, right: C2}
    B2: {left: C3, right: C4}
    B3: {left: C5, middle: C6, right: C7}
    C1: {'on': D1}
    C2: {'on': D2}
    C4: {'on': D3}
    C5: {'on': D4}
world:
  evaluation: {A: 43, B1: 91, B2: -29, B3: -58, C1: 56, C2: 43, C3: -87, C4: -14, C5: 83, C6: 86, C7: 64,
    D1: -5, D2: 75, D3: 31, D4: -11}
# From the reference; `grader generate` refreshes it until you edit it (e9b172cc)
expected: {action: right, value: 64.0}
