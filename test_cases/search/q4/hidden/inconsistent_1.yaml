# Made by `grader generate`, which will leave it alone once you edit it (179d6edc)
about: A random graph with a heuristic that is only admissible.
corner: true
world:
  start: S
  goals: [G]
  edges:
  - [S, U, 7]
  - [S, V, 8]
  - [S, R, 3]
  - [V, S, 4]
  - [V, Y, 5]
  - [V, U, 1]
  - [A, Y, 1]
  - [A, T, 3]
  - [R, S, 2]
  - [R, T, 8]
  - [U, Y, 4]
  - [U, T, 4]
  - [U, A, 3]
  - [Y, A, 1]
  - [Y, G, 5]
  - [Y, T, 9]
  - [T, R, 9]
  - [T, W, 1]
  - [W, Y, 5]
  - [W, G, 6]
  - [G, Y, 6]
  - [G, T, 9]
  - [G, W, 9]
  heuristic: {S: 0, V: 10, A: 0, R: 15, U: 9, Y: 5, T: 7, W: 0, G: 0}
# From the reference; `grader generate` refreshes it until you edit it (21503816)
expected:
  cost: 16
  plan: [S->U, U->Y, Y->G]
