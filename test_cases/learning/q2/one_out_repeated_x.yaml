kind: k_fold
about: Leave-one-out. Two examples share an x and two share a y, but only one leaves at a time.
corner: true
input: {examples: [[1, 2], [1, 5], [3, 5], [6, 1]], neighbours: [2]}
