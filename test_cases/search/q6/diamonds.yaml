about: Many equally good paths lead to the same few states.
hint: A state can be in the frontier twice. Skip it the second time, or never add it twice.
world:
  start: S
  goals: [G]
  edges: [
    [S, A1], [S, A2], [A1, A], [A2, A],
    [A, B1], [A, B2], [B1, B], [B2, B],
    [B, C1], [B, C2], [C1, C], [C2, C],
    [C, D1], [C, D2], [D1, D], [D2, D],
    [D, E1], [D, E2], [E1, E], [E2, E],
    [E, F1], [E, F2], [F1, F], [F2, F],
    [F, H1], [F, H2], [H1, H], [H2, H],
    [H, I], [I, G, 20],
  ]
  heuristic: {
    A1: 1, A2: 1, A: 2,
    B1: 3, B2: 3, B: 4,
    C1: 5, C2: 5, C: 6,
    D1: 7, D2: 7, D: 8,
    E1: 9, E2: 9, E: 10,
    F1: 11, F2: 11, F: 12,
    H1: 13, H2: 13, H: 14,
    I: 15,
  }
# From the reference; `grader generate` refreshes it until you edit it (29ba9b36)
expected:
  solvable: true
  plan: [S->A1, A1->A, A->B1, B1->B, B->C1, C1->C, C->D1, D1->D, D->E1, E1->E, E->F1, F1->F, F->H1, H1->H,
    H->I, I->G]
