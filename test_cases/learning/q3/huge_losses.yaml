kind: selection
about: Every loss is huge, and one is still the least.
corner: true
input: {examples: [[0, 0], [1, 1.0e+12], [7, 5.0e+12], [8, 6.0e+12]], neighbours: [3, 1, 2], k: 4}
