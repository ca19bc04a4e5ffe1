kind: settling
about: Nothing opposes its field. Unit 2 has a field of 0, so it may stay as it is.
corner: true
input: {weights: [[0, 1, 0], [1, 0, 0], [0, 0, 0]], state: [1, 1, -1]}
