kind: feature_map
about: An input of 0 has as many features as any other.
corner: true
input: {points: [[0, 0], [0, 2], [1, -1]], degree: 3, offset: 0}
# From the reference; `grader generate` refreshes it until you edit it (0b7ac749)
expected:
  gram:
  - [0.0, 0.0, 0.0]
  - [0.0, 64.0, -8.0]
  - [0.0, -8.0, 8.0]
