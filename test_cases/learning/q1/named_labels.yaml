kind: loss_table
about: Labels that are text cannot be subtracted.
corner: true
input:
  losses: [zero_one_loss]
  pairs: [[red, red], [red, white]]
expected: {costs: [[0, 1]]}
