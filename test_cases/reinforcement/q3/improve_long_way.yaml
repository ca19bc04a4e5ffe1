kind: policy_iteration
about: News of the prize travels back one state a round, so it takes twelve rounds.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, quit, end, 1, 1]
    - [A, go, B, 1, 0]
    - [B, quit, end, 1, 1]
    - [B, go, C, 1, 0]
    - [C, quit, end, 1, 1]
    - [C, go, D, 1, 0]
    - [D, quit, end, 1, 1]
    - [D, go, E, 1, 0]
    - [E, quit, end, 1, 1]
    - [E, go, F, 1, 0]
    - [F, quit, end, 1, 1]
    - [F, go, G, 1, 0]
    - [G, quit, end, 1, 1]
    - [G, go, H, 1, 0]
    - [H, quit, end, 1, 1]
    - [H, go, I, 1, 0]
    - [I, quit, end, 1, 1]
    - [I, go, J, 1, 0]
    - [J, quit, end, 1, 1]
    - [J, go, K, 1, 0]
    - [K, quit, end, 1, 1]
    - [K, go, L, 1, 0]
    - [L, quit, end, 1, 1]
    - [L, go, end, 1, 10]
  discount: 0.9
  policy: {A: quit, B: quit, C: quit, D: quit, E: quit, F: quit,
           G: quit, H: quit, I: quit, J: quit, K: quit, L: quit}
# From the reference; `grader generate` refreshes it until you edit it (194a2ad5)
expected:
  rounds:
  - {policy: quit quit quit quit quit quit quit quit quit quit quit quit, best: quit quit quit quit quit
      quit quit quit quit quit quit go}
  - {policy: quit quit quit quit quit quit quit quit quit quit quit go, best: quit quit quit quit quit
      quit quit quit quit quit go go}
  - {policy: quit quit quit quit quit quit quit quit quit quit go go, best: quit quit quit quit quit quit
      quit quit quit go go go}
  - {policy: quit quit quit quit quit quit quit quit quit go go go, best: quit quit quit quit quit quit
      quit quit go go go go}
  - {policy: quit quit quit quit quit quit quit quit go go go go, best: quit quit quit quit quit quit
      quit go go go go go}
  - {policy: quit quit quit quit quit quit quit go go go go go, best: quit quit quit quit quit quit go
      go go go go go}
  - {policy: quit quit quit quit quit quit go go go go go go, best: quit quit quit quit quit go go go
      go go go go}
  - {policy: quit quit quit quit quit go go go go go go go, best: quit quit quit quit go go go go go go
      go go}
  - {policy: quit quit quit quit go go go go go go go go, best: quit quit quit go go go go go go go go
      go}
  - {policy: quit quit quit go go go go go go go go go, best: quit quit go go go go go go go go go go}
  - {policy: quit quit go go go go go go go go go go, best: quit go go go go go go go go go go go}
  - {policy: quit go go go go go go go go go go go, best: go go go go go go go go go go go go}
  - {policy: go go go go go go go go go go go go, best: go go go go go go go go go go go go}
