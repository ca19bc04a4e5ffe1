about: There is no third variable to get stuck on.
corner: true
input:
  k: 3
world:
  domains: {A: [1, 2], B: [1, 2]}
  constraints:
    - [less, A, B]
# From the reference; `grader generate` refreshes it until you edit it (a966bdd0)
expected: {consistent: true}
