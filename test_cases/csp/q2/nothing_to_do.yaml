about: With no variables, the empty assignment is a solution.
hint: An empty dict is false in an `if`, just as None is. Test with `is None`.
corner: true
world:
  domains: {}
  constraints: []
# From the reference; `grader generate` refreshes it until you edit it (3baa27a0)
expected:
  solvable: true
  visits: []
