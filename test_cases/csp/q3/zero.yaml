about: A has the value 0, so it is assigned, and the sum waits only for C.
corner: true
input:
  variable: B
  assignment: {A: 0, B: 0}
world:
  domains: {A: [0, 1], B: [0, 1], C: [0, 1, 2]}
  constraints:
    - [sum, A, B, C]
# From the reference; `grader generate` refreshes it until you edit it (df24240b)
expected:
  narrowed:
    C: [0]
