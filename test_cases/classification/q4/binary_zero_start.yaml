kind: perceptron_separates
about: From zero weights the first score is 0. Any rule that gets moving separates these points.
corner: true
input:
  weights: [0, 0, 0]
  examples: [[1, 3, 1], [1, 1, 0], [1, 2, 3], [1, 0, 1]]
  labels: [1, -1, 1, -1]
  epochs: 100
