# Made by `grader generate`, which will leave it alone once you edit it (49842f20)
about: A random tree with 2 agents, searched to depth 1.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B1, right: B2}
    B1: {left: C1, right: C2}
    B2: {left: C3, middle: C4, right: C5}
    C1: {'on': D1}
    C5: {'on': D2}
world:
  evaluation: {A: 15, B1: 78, B2: -36, C1: -70, C2: -28, C3: 38, C4: -59, C5: 45, D1: 53, D2: -73}
# From the reference; `grader generate` refreshes it until you edit it (b41821e6)
expected: {action: right, value: -59.0}
