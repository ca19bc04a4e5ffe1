kind: perceptron_separates
about: From zero weights all labels tie. Any rule that gets moving separates these points.
corner: true
input:
  weights: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
  examples: [[1, 2, 0], [1, -1, 2], [1, -1, -2], [1, 3, 1], [1, -2, 1], [1, 0, -3]]
  labels: [0, 1, 2, 0, 1, 2]
  epochs: 100
