about: A < B < C < A. The same arcs have to be looked at again and again.
world:
  counts: nothing
  domains:
    A: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    B: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    C: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  constraints:
    - [less, A, B]
    - [less, B, C]
    - [less, C, A]
# From the reference; `grader generate` refreshes it until you edit it (92bcf36d)
expected:
  narrowed:
    A: [8]
    B: []
    C: [7, 8, 9]
  budget: 22464
