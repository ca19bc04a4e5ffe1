kind: weighted_estimate
about: No samples, so no weight.
corner: true
input:
  over:
    Route: [marsh, hedges, cellar]
    Chill: ['yes', 'no']
  samples: []
  weights: []
  query: [Chill]
# From the reference; `grader generate` refreshes it until you edit it (069ffd86)
expected: {factor: null}
