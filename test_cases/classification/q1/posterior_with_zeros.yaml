kind: pixel_posterior
about: Without smoothing, one pixel never seen inked rules out label 0. The other 0 and 1 do no harm.
corner: true
input:
  prior: [0.5, 0.25, 0.25]
  ink: [[0.9, 0, 0.1], [1, 0.5, 0], [0.5, 0.5, 0.5]]
  image: [1, 1, 0]
# From the reference; `grader generate` refreshes it until you edit it (4df1b274)
expected:
  posterior: [0.0, 0.8, 0.2]
