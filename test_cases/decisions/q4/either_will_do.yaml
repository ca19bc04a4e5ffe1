kind: combine
about: Weights near 1 put k very near -1.
corner: true
input:
  scores: [0.5, 0.2]
  weights: [0.95, 0.96]
# From the reference; `grader generate` refreshes it until you edit it (2f81144e)
expected: {additive: 0.667, interaction: -0.997807017575, multiplicative: 0.575999999997}
