about: No number is big enough to stand for infinity. There are two goals, and three close ways from S to A.
corner: true
world:
  start: S
  goals: [G, H]
  edges:  # from, to, cost, action
    - [S, A, 3000000100000, ferry]
    - [S, A, 3000000000000, bridge]
    - [S, A, 3000000200000, raft]
    - [S, G, 9000000000000, tunnel]
    - [A, H, 2000000000000, road]
expected:
  cost: 5000000000000
  plan: [bridge, road]
