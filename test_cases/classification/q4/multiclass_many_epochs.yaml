kind: perceptron_steps
about: The one example is far off, and every epoch brings it a little nearer.
corner: true
input: {weights: [[400.5], [0]], examples: [[1]], labels: [1], epochs: 120}
# From the reference; `grader generate` refreshes it until you edit it (5bc4e279)
expected:
  after:
  - - [399.5]
    - [1.0]
  - - [398.5]
    - [2.0]
  - - [397.5]
    - [3.0]
  - - [396.5]
    - [4.0]
  - - [395.5]
    - [5.0]
  - - [394.5]
    - [6.0]
  - - [393.5]
    - [7.0]
  - - [392.5]
    - [8.0]
  - - [391.5]
    - [9.0]
  - - [390.5]
    - [10.0]
  - - [389.5]
    - [11.0]
  - - [280.5]
    - [120.0]
