about: The heuristic is admissible but not consistent, so C is first expanded by a dear route.
hint: When you reach an expanded state more cheaply than before, expand it again.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to, cost
    - [S, A, 1]
    - [S, B, 1]
    - [A, C, 1]
    - [B, C, 3]
    - [C, D, 1]
    - [D, G, 4]
    - [S, G, 8]
  heuristic: {S: 2, A: 6, B: 1, C: 1, D: 1, G: 0}
expected:
  cost: 7
  plan: [S->A, A->C, C->D, D->G]
