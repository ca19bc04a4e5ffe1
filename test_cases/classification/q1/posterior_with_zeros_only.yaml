kind: pixel_posterior
about: Every label is ruled out, so the answer is the prior.
corner: true
input:
  prior: [0.75, 0.25]
  ink: [[0, 0.5], [0.2, 1]]
  image: [1, 0]
# From the reference; `grader generate` refreshes it until you edit it (4d5524f6)
expected:
  posterior: [0.75, 0.25]
