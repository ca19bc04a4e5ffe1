kind: join
about: The product of no factors has no variables, and the number 1.
corner: true
input:
  factors: []
# From the reference; `grader generate` refreshes it until you edit it (d8069ae1)
expected:
  factor:
    over: []
    numbers: [1.0]
