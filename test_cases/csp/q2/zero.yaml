about: 0 is a value like any other.
corner: true
world:
  domains: {A: [0, 1], B: [0, 1]}
  constraints:
    - [equal, A, B]
# From the reference; `grader generate` refreshes it until you edit it (4dac9356)
expected:
  solvable: true
  visits: ['{}', A=0]
