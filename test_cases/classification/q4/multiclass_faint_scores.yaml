kind: perceptron_steps
about: The scores all but tie. Label 1 has the highest, so this example is a mistake.
corner: true
input: {weights: [[0.0001], [0.0003], [0.0002]], examples: [[0.12345]], labels: [2], epochs: 1}
# From the reference; `grader generate` refreshes it until you edit it (ca4f7bba)
expected:
  after:
  - - [0.0001]
    - [-0.12315]
    - [0.12365]
