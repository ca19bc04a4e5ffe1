kind: resample
about: Two particles with tiny weights, 250 times over. Rounding their expected numbers is not sampling.
corner: true
input:
  particles: [2, 0]
  weights: [7.0e-200, 3.0e-200]
  repeats: 250
# From the reference; `grader generate` refreshes it until you edit it (0b488302)
expected:
  chances: [0.3, 0.0, 0.7]
  independent: 2
  slips:
    ignores_weights: [0.5, 0.0, 0.5]
