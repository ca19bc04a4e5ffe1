about: The estimates lead round in circles, and nothing leads to the goal.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to
    - [S, A]
    - [A, B]
    - [B, A]
    - [B, S]
    - [S, C]
    - [C, D]
    - [D, C]
    - [G, S]
  heuristic: {S: 3, A: 1, B: 1, C: 2, D: 2, G: 0}
expected: {solvable: false}
