kind: holdout
about: Most examples are held out. One that shares its x with them is still there to train on.
corner: true
input: {examples: [[1, 2], [1, 4], [4, 3], [4, 8], [8, 6], [8, 1], [9, 5], [9, 7]], neighbours: [1], held_out: 5}
