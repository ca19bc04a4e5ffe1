kind: node_consistency
about: A has no value that it may take.
world:
  domains: {A: [1, 2], B: [1, 2]}
  constraints:
    - [forbid, A, 1 2]
# From the reference; `grader generate` refreshes it until you edit it (363618c9)
expected:
  narrowed:
    A: []
