about: A tree needs no cutset.
corner: true
input:
  cutset: []
world:
  domains: {A: [1, 2, 3], B: [1, 2, 3], C: [1, 2, 3]}
  constraints:
    - [less, A, B]
    - [less, B, C]
# From the reference; `grader generate` refreshes it until you edit it (2951d3ce)
expected: {solvable: true}
