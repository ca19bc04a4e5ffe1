# Made by `grader generate`, which will leave it alone once you edit it (6d69f3be)
about: A random tree with 2 agents, searched to depth 1.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {'on': C1}
    B2: {left: C2, right: C3}
    C1: {'on': D1}
    C2: {'on': D2}
    C3: {'on': D3}
world:
  evaluation: {A: -92, B1: 75, B2: -52, C1: -97, C2: 5, C3: 85, D1: 87, D2: 95, D3: 37}
# From the reference; `grader generate` refreshes it until you edit it (8a4a79bd)
expected: {action: right, value: 5.0}
