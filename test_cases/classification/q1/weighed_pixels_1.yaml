# Made by `grader generate`, which will leave it alone once you edit it (98128cfe)
kind: pixel_posterior
about: A random model and image.
input:
  prior: [0.77, 0.23]
  ink:
  - [0.85, 0.5, 0.45]
  - [0.85, 0.2, 0.9]
  image: [0, 0, 1]
# From the reference; `grader generate` refreshes it until you edit it (a07533e0)
expected:
  posterior: [0.511288180611, 0.488711819389]
