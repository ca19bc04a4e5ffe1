kind: conditional
about: Nobody takes the cellar, so nothing can be said of those who do.
corner: true
input:
  joint:
    over:
      Route: [marsh, hedges, cellar]
      Soaked: ['yes', 'no']
    numbers: [0.4, 0.1, 0.1, 0.4, 0, 0]
  query: [Soaked]
  evidence: {Route: cellar}
# From the reference; `grader generate` refreshes it until you edit it (069ffd86)
expected: {factor: null}
