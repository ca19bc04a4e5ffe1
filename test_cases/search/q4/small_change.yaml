about: Costs and estimates may be fractions, or nothing at all. The two ways differ by just 0.001.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to, cost
    - [S, A, 0.1]
    - [A, G, 0.751]
    - [S, B, 0.2]
    - [B, C, 0]
    - [C, G, 0.65]
    - [S, D, 0.3]
    - [D, G, 0.9]
  heuristic: {S: 0.4, A: 0.3, B: 0.65, C: 0.65, D: 0.9}
# From the reference; `grader generate` refreshes it until you edit it (2b756e22)
expected:
  cost: 0.85
  plan: [S->B, B->C, C->G]
