kind: learning_curve
about: The pairs come in the order of the sizes, which need not rise.
corner: true
input: {examples: [[1, 2], [2, 4], [3, 6]], unseen: [[4, 5]], neighbours: [3], sizes: [2, 1]}
expected: {curve: [[2, 2], [0, 3]]}
