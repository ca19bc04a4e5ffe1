# Made by `grader generate`, which will leave it alone once you edit it (a1f78587)
kind: pixel_posterior
about: A random model and image.
input:
  prior: [0.96, 0.04]
  ink:
  - [0.35, 0.35, 0.35]
  - [0.85, 0.65, 0.6]
  image: [1, 0, 1]
# From the reference; `grader generate` refreshes it until you edit it (f806acc2)
expected:
  posterior: [0.914572864322, 0.0854271356784]
