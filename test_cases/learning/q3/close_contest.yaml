kind: selection
about: All the losses are tiny, but they are not tied.
corner: true
input:
  examples: [[1, 1.0e-5], [2, 1.0e-5], [3, 2.0e-5], [7, 8.0e-5], [8, 8.0e-5], [9, 9.0e-5]]
  neighbours: [6, 1, 5]
  k: 6
