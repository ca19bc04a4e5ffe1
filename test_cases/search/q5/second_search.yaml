about: Your function is called twice, and must keep nothing from the first call.
corner: true
world:
  twice: true
  start: S
  goals: [G]
  edges:  # from, to
    - [S, A]
    - [A, G]
# From the reference; `grader generate` refreshes it until you edit it (476bc89a)
expected:
  steps: 2
  plan: [S->A, A->G]
