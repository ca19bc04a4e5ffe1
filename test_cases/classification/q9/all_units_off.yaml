about: Every hidden unit is off, so only the last biases have a gradient.
corner: true
input: 
  layers:
    - {weights: [[-1]], biases: [0]}
    - {weights: [[1], [2]], biases: [0, 0]}
  examples: [[1]]
  labels: [0]
expected:
  loss: 0.69314718056
  gradients:
    - {weights: [[0]], biases: [0]}
    - {weights: [[0], [0]], biases: [-0.5, 0.5]}
