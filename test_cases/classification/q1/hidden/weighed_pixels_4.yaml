# Made by `grader generate`, which will leave it alone once you edit it (87c52323)
kind: pixel_posterior
about: A random model and image.
corner: true
input:
  prior: [0.17, 0.19, 0.06, 0.56, 0.02]
  ink:
  - [0.3, 0.5, 0.55, 0.35, 0.9, 0.9, 0.7, 0.05, 0.1]
  - [0.5, 0.05, 0.35, 0.85, 0.15, 0.3, 0.2, 0.65, 0.2]
  - [0.2, 1, 0.8, 0.3, 0.55, 0.5, 0.1, 0.55, 0.25]
  - [0.65, 0.15, 0.15, 0.25, 0.85, 0.35, 0.6, 0.05, 0.3]
  - [0.35, 0.7, 0.9, 0.85, 0.35, 0.15, 0.05, 0.85, 0.25]
  image: [0, 0, 0, 0, 0, 0, 0, 1, 1]
# From the reference; `grader generate` refreshes it until you edit it (5cd7ce72)
expected:
  posterior: [0.000425573236172, 0.887651198825, 0.0, 0.101286430209, 0.0106367977303]
