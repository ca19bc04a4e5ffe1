about: With no variables, the empty assignment is a solution.
corner: true
world:
  domains: {}
  constraints: []
# From the reference; `grader generate` refreshes it until you edit it (2951d3ce)
expected: {solvable: true}
