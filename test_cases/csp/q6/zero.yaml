kind: next_variable
about: A has the value 0, so it is assigned.
corner: true
input:
  assignment: {A: 0}
  domains: {A: [0], B: [1, 2]}
world:
  domains: {A: [0, 1, 2], B: [0, 1, 2], C: [0, 1, 2]}
  constraints:
    - [less, A, B]
# From the reference; `grader generate` refreshes it until you edit it (cacca98e)
expected:
  any_of: [B]
