# Made by `grader generate`, which will leave it alone once you edit it (9e868419)
kind: pixel_posterior
about: A random model and image.
input:
  prior: [0.55, 0.03, 0.42]
  ink:
  - [0.3, 0.45, 0.9, 0.75, 0.15]
  - [0.65, 0.45, 0.45, 0.25, 0.1]
  - [0.35, 0.7, 0.45, 0.85, 0.55]
  image: [0, 0, 0, 0, 1]
# From the reference; `grader generate` refreshes it until you edit it (f385681b)
expected:
  posterior: [0.167224080268, 0.0501672240803, 0.782608695652]
