about: The paths run in circles, and none leads to the goal.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to
    - [S, A]
    - [A, B]
    - [B, S]
    - [B, B]
    - [S, C]
    - [C, D]
    - [D, C]
    - [G, S]
expected: {steps: null}
