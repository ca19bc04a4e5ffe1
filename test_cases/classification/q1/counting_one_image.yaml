kind: pixel_model
about: One image, with one label.
corner: true
input: {images: [[1, 0]], labels: [0], num_labels: 1, k: 1}
# From the reference; `grader generate` refreshes it until you edit it (e01eefb7)
expected:
  prior: [1.0]
  ink:
  - [0.666666666667, 0.333333333333]
