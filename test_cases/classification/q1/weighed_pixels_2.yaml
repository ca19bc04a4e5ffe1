# Made by `grader generate`, which will leave it alone once you edit it (0b37ec35)
kind: pixel_posterior
about: A random model and image.
corner: true
input:
  prior: [0.58, 0.04, 0.08, 0.27, 0.03]
  ink:
  - [0.25, 0.9, 0.05, 0.3, 0.35, 0.3, 0.9, 0.45, 0.4]
  - [0.95, 0.55, 0.45, 0.4, 0.55, 0.55, 0.7, 0.45, 0.45]
  - [0.45, 0.2, 0.1, 0.35, 0.3, 0.35, 0.6, 0.45, 0.9]
  - [0.65, 0.15, 1, 0.95, 0.45, 0.9, 0.05, 0.85, 0.8]
  - [0.35, 0.55, 0.75, 0.2, 0.15, 0.55, 0.75, 0.35, 0.45]
  image: [0, 1, 0, 0, 0, 0, 1, 1, 0]
# From the reference; `grader generate` refreshes it until you edit it (d29913b1)
expected:
  posterior: [0.993290742632, 0.000439450741723, 0.00218232287533, 0.0, 0.00408748375087]
