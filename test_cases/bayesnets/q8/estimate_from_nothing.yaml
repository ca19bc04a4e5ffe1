kind: estimate
about: Every attempt was rejected.
corner: true
input:
  over:
    Route: [marsh, hedges, cellar]
    Chill: ['yes', 'no']
  samples: []
  query: [Route]
# From the reference; `grader generate` refreshes it until you edit it (069ffd86)
expected: {factor: null}
