about: C is expanded by way of S, then of B and then of A, each time more cheaply.
hint: There is no limit to how often a state may have to be reopened.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to, cost
    - [S, A, 1]
    - [S, B, 1]
    - [S, C, 6]
    - [A, C, 1]
    - [B, C, 3]
    - [C, D, 1]
    - [D, G, 6]
  heuristic: {A: 8, B: 7}
# From the reference; `grader generate` refreshes it until you edit it (87c90995)
expected:
  cost: 9
  plan: [S->A, A->C, C->D, D->G]
