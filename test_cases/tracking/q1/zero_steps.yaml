kind: predict
about: After no steps the belief is unchanged.
corner: true
input:
  belief: [0.3, 0.7]
  transition:
  - [0.9, 0.1]
  - [0.4, 0.6]
  steps: 0
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (aa0a63d2)
expected:
  values: [0.3, 0.7]
  slips:
    one_step_over:
      row: 0
      values: [0.55, 0.45]
