kind: stationary
about: A chaser that leaves the yard never returns, so the last state has probability 0.
corner: true
input:
  transition:
  - [0.2, 0.8, 0]
  - [0.4, 0.6, 0]
  - [0, 0.5, 0.5]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (5819b44c)
expected:
  values: [0.33333333, 0.66666667, 0.0]
  slips:
    backwards:
      row: 0
      values: [0.33333333, 0.33333333, 0.33333333]
