kind: cutset
about: With no cycle, the cutset is empty. Two constraints on one pair are one edge.
world:
  domains: {A: [1, 2, 3], B: [1, 2, 3], C: [1, 2, 3], D: [1, 2, 3]}
  constraints:
    - [different, A, B]
    - [different, B, C]
    - [different, B, D]
    - [less, B, A]
# From the reference; `grader generate` refreshes it until you edit it (66663cd5)
expected:
  cycles: []
