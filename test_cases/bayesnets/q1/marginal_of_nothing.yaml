kind: marginal
about: With no variables left, one row remains, and holds the total.
corner: true
input:
  joint:
    over: [Chill, Cough]
    numbers: [0.16, 0.04, 0.08, 0.72]
  variables: []
# From the reference; `grader generate` refreshes it until you edit it (d8069ae1)
expected:
  factor:
    over: []
    numbers: [1.0]
