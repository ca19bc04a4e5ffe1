kind: selection
about: A lone learner is validated and retrained like any other.
corner: true
input: {examples: [[0, 1], [1, 3], [3, 2]], neighbours: [1], k: 3}
