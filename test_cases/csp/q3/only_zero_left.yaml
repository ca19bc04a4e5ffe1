kind: node_consistency
about: A is left with 0, which is a value like any other.
corner: true
world:
  domains: {A: [0, 1]}
  constraints:
    - [forbid, A, 1]
# From the reference; `grader generate` refreshes it until you edit it (1a85d2de)
expected:
  narrowed:
    A: [0]
