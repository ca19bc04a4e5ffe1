about: The start is already a goal, so the plan is empty.
corner: true
world:
  start: S
  goals: [S]
  edges:  # from, to
    - [S, A]
    - [A, S]
expected:
  steps: 0
  plan: []
