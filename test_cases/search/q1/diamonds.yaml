about: The first and the last way from S lead to the same few dead ends, by many paths.
hint: Remember every state that you have expanded, not just those on the current path.
world:
  start: S
  goals: [G]
  edges: [
    [S, L], [S, M], [S, R], [L, T], [R, T], [M, N], [N, G],
    [T, A1], [T, A2], [A1, A], [A2, A],
    [A, B1], [A, B2], [B1, B], [B2, B],
    [B, C1], [B, C2], [C1, C], [C2, C],
    [C, D1], [C, D2], [D1, D], [D2, D],
    [D, E1], [D, E2], [E1, E], [E2, E],
    [E, F1], [E, F2], [F1, F], [F2, F],
    [F, H1], [F, H2], [H1, H], [H2, H],
  ]
# From the reference; `grader generate` refreshes it until you edit it (6cc4681c)
expected:
  solvable: true
  plan: [S->M, M->N, N->G]
