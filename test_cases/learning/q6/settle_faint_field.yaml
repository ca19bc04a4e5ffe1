kind: settling
about: A faint field is still a field. Only its sign matters.
corner: true
input: {weights: [[0, -0.001], [-0.001, 0]], state: [1, 1]}
