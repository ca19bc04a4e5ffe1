kind: weighted_estimate
about: Much evidence makes tiny weights. Tiny is not zero.
corner: true
input:
  over:
    Route: [marsh, hedges, cellar]
    Chill: ['yes', 'no']
  samples: [marsh yes, hedges no, marsh no, marsh yes]
  weights: [1.0e-40, 3.0e-40, 0, 1.0e-40]
  query: [Chill]
# From the reference; `grader generate` refreshes it until you edit it (2ff7133c)
expected:
  factor:
    over: [Chill]
    numbers: [0.4, 0.6]
