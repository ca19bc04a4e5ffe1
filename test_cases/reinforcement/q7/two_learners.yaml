about: Another learner has taken these steps already. Yours is a new one, and must start from nothing.
# Long on purpose: the smallest failure is shown first, and a wrong update fails here too.
corner: true
input:
  actions: {A: [right], B: [right], end: []}
  elder: true
  episodes:  # state, action, reward, next state
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
  discount: 0.5
  alpha: 0.25
# From the reference; `grader generate` refreshes it until you edit it (73f3e962)
expected:
  updated: [0.0, 2.0, 0.25, 3.5, 0.625, 4.625, 1.046875, 5.46875, 1.46875, 6.1015625, 1.8642578125, 6.576171875]
