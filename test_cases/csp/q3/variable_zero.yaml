corner: true
about: The variables are numbers, and the one that loses a value is 0.
input:
  variable: 1
  assignment: {1: 1}
world:
  domains: {0: [1, 2], 1: [1, 2]}
  constraints:
    - [different, 0, 1]
# From the reference; `grader generate` refreshes it until you edit it (218c1b69)
expected:
  narrowed:
    0: [2]
