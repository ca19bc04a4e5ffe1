# Made by `grader generate`, which will leave it alone once you edit it (883d682a)
about: A random graph with a heuristic that is only admissible.
corner: true
world:
  start: S
  goals: [G]
  edges:
  - [S, D, 8]
  - [S, C, 6]
  - [L, S, 4]
  - [L, D, 1]
  - [D, E, 2]
  - [D, L, 2]
  - [C, X, 3]
  - [C, Y, 7]
  - [C, L, 2]
  - [V, E, 9]
  - [V, B, 1]
  - [V, D, 7]
  - [E, D, 3]
  - [E, B, 5]
  - [Y, E, 5]
  - [Y, R, 4]
  - [Y, X, 8]
  - [X, V, 3]
  - [X, E, 5]
  - [X, Y, 5]
  - [B, E, 4]
  - [B, X, 4]
  - [B, Y, 3]
  - [R, Y, 5]
  - [R, U, 7]
  - [R, X, 2]
  - [P, J, 9]
  - [P, X, 7]
  - [H, U, 1]
  - [H, R, 1]
  - [U, P, 2]
  - [U, J, 1]
  - [U, G, 1]
  - [Q, H, 1]
  - [Q, P, 4]
  - [J, G, 1]
  - [J, U, 2]
  - [G, J, 6]
  - [G, U, 2]
  heuristic: {S: 25, L: 0, D: 0, C: 19, V: 16, E: 0, Y: 0, X: 0, B: 15, R: 0, P: 0, H: 2, U: 0, Q: 0,
    J: 0, G: 0}
# From the reference; `grader generate` refreshes it until you edit it (8adce76e)
expected:
  cost: 25
  plan: [S->C, C->Y, Y->R, R->U, U->G]
