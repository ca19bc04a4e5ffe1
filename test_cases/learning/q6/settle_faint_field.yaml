kind: settling
about: A faint field is still a field. Only its sign matters.
corner: true
input: {weights: [[0, -1.0e-5], [-1.0e-5, 0]], state: [1, 1]}
