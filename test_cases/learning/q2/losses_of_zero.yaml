kind: k_fold
about: Some folds have a loss of 0, and they count like any other.
corner: true
input: {examples: [[0, 0], [1, 0], [5, 0], [6, 0], [20, 1]], neighbours: [1], k: 5}
