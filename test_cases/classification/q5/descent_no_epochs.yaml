kind: descent_steps
about: With no epochs, the starting weights come back unchanged.
corner: true
input: {weights: [1, -1], examples: [[4, 8]], labels: [1], epochs: 0, batch_size: 1, rate: 0.5, decay: 1}
# From the reference; `grader generate` refreshes it until you edit it (a868ffac)
expected:
  after:
  - [1.0, -1.0]
