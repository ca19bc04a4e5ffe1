about: Costs may be fractions, or nothing at all. The two ways differ by just 0.001.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to, cost
    - [S, A, 0.3]
    - [A, B, 0.3]
    - [B, C, 0.3]
    - [C, G, 0.3]
    - [S, D, 0.6]
    - [D, E, 0]
    - [E, D, 0]
    - [E, F, 0.5]
    - [F, G, 0.099]
# From the reference; `grader generate` refreshes it until you edit it (07956eec)
expected:
  cost: 1.199
  plan: [S->D, D->E, E->F, F->G]
