kind: selection
about: All the losses are tiny, but they are not tied.
corner: true
input:
  examples: [[1, 0.001], [2, 0.001], [3, 0.002], [7, 0.008], [8, 0.008], [9, 0.009]]
  neighbours: [6, 1, 5]
  k: 6
