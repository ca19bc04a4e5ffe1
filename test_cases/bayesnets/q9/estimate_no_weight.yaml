kind: weighted_estimate
about: No sample fits the evidence.
corner: true
input:
  over:
    Route: [marsh, hedges, cellar]
    Chill: ['yes', 'no']
  samples: [marsh yes, hedges no]
  weights: [0, 0]
  query: [Chill]
# From the reference; `grader generate` refreshes it until you edit it (069ffd86)
expected: {factor: null}
