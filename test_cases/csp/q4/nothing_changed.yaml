about: No arc needs a look.
corner: true
input:
  domains: {B: [1, 3]}
  changed: []
world:
  domains: {A: [1, 2, 3], B: [1, 2, 3]}
  constraints:
    - [different, A, B]
# From the reference; `grader generate` refreshes it until you edit it (31c50971)
expected:
  narrowed: {}
  budget: 0
