kind: pixel_posterior
about: Both scores are tiny, as a product of 64 factors can be. Neither is 0, so neither label is ruled out.
corner: true
input:
  prior: [0.5, 0.5]
  ink: [[1.0e-30, 1.0e-30], [3.0e-30, 1.0e-30]]
  image: [1, 1]
# From the reference; `grader generate` refreshes it until you edit it (47150a87)
expected:
  posterior: [0.25, 0.75]
