about: Circles, one of them free, and no way to the goal. Several states tie in cost.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to, cost
    - [S, A, 1]
    - [S, B, 1]
    - [A, C, 1]
    - [B, C, 1]
    - [C, D, 0]
    - [D, C, 0]
    - [D, S, 2]
    - [G, S, 1]
expected: {cost: null}
