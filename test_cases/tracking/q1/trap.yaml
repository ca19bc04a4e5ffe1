kind: stationary
about: A chaser that leaves the den never returns.
corner: true
input:
  transition:
  - [0.5, 0.5, 0]
  - [0, 0.2, 0.8]
  - [0, 0.4, 0.6]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (c45e4793)
expected:
  values: [0.0, 0.33333333, 0.66666667]
  slips:
    backwards:
      row: 0
      values: [0.33333333, 0.33333333, 0.33333333]
