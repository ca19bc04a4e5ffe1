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
  k: 4
# From the reference; `grader generate` refreshes it until you edit it (fe655e51)
expected:
  updated: [1.0, 2.0, 1.5, 3.5, 1.8125, 4.625, 2.10416666667, 5.46875, 2.38671875, 6.1015625, 2.652734375,
    6.576171875]
  untried: 8.0
  promise: [5.0, 6.0, 3.5, 5.5, 3.14583333333, 5.95833333333, 3.10416666667, 6.46875, 3.18671875, 6.9015625,
    3.31940104167, 7.24283854167]
