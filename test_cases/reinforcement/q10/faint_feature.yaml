about: A tiny feature counts, and one action is better by only a little.
corner: true
input:
  features:
    A: {left: {}, middle: {scent: 0.0001}, right: {}}
    end: {}
  episodes:  # state, action, reward, next state
    - - [A, middle, 9000, end]
  discount: 0.9
  alpha: 0.5
# From the reference; `grader generate` refreshes it until you edit it (14392b4f)
expected:
  weights:
  - {scent: 0.45}
  q_values:
  - [0.0, 4.5e-05, 0.0]
