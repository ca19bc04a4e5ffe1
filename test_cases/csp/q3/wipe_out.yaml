about: Nothing is less than 1.
input:
  variable: A
  assignment: {A: 1}
world:
  domains: {A: [1, 2, 3], B: [1, 2, 3], C: [1, 2, 3]}
  constraints:
    - [different, A, C]
    - [less, B, A]
# From the reference; `grader generate` refreshes it until you edit it (79bd423c)
expected:
  narrowed:
    B: []
