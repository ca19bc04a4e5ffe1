kind: loss_table
about: Values that are very close still differ, and a loss has no upper limit.
corner: true
input: 
  losses: [zero_one_loss, absolute_loss, squared_loss]
  pairs: [[0, 1.0e-12], [0, 0], [0.12345, 0], [-3.0e+9, 4.0e+9]]
# From the reference; `grader generate` refreshes it until you edit it (71377909)
expected:
  costs:
  - [1.0, 0.0, 1.0, 1.0]
  - [1.0e-12, 0.0, 0.12345, 7000000000.0]
  - [1.0e-24, 0.0, 0.0152399025, 4.9e+19]
