# Made by `grader generate`, which will leave it alone once you edit it (148a8c57)
kind: pixel_posterior
about: A random model and image.
input:
  prior: [0.42, 0.05, 0.29, 0.24]
  ink:
  - [0.6, 0.5, 0.4, 0.15, 0.65, 0.8, 0.15]
  - [0.8, 0.3, 0.4, 0.8, 0.95, 0.8, 0.6]
  - [0.75, 0.45, 0.2, 0.7, 0.6, 0.45, 0.6]
  - [0.3, 0.1, 0.5, 0.05, 0.45, 0.55, 0.55]
  image: [1, 1, 0, 0, 0, 0, 0]
# From the reference; `grader generate` refreshes it until you edit it (a09dd100)
expected:
  posterior: [0.609099283484, 0.000917598901749, 0.329303305865, 0.0606798117489]
