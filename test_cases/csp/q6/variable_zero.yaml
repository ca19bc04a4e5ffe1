kind: next_variable
corner: true
about: The variables are numbers, and 0 has the fewest values.
world:
  domains: {0: [1], 1: [1, 2], 2: [1, 2, 3]}
  constraints: []
# From the reference; `grader generate` refreshes it until you edit it (4f0b07c3)
expected:
  any_of: [0]
