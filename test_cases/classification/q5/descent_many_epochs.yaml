kind: descent_steps
about: The steps are tiny, but they add up. Take them all.
corner: true
input: {weights: [0], examples: [[0.5]], labels: [1], epochs: 120, batch_size: 1, rate: 1.0e-6, decay: 0}
# From the reference; `grader generate` refreshes it until you edit it (d8e09b9d)
expected:
  after:
  - [5.0e-07]
  - [9.999995e-07]
  - [1.4999985e-06]
  - [1.999997e-06]
  - [2.499995e-06]
  - [2.99999250001e-06]
  - [3.49998950002e-06]
  - [3.99998600003e-06]
  - [4.49998200004e-06]
  - [4.99997750006e-06]
  - [5.49997250008e-06]
  - [5.99964301404e-05]
