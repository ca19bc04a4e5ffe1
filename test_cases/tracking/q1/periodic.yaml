kind: stationary
about: The chaser is in the hall on every second step. Repeated prediction swings for ever, yet one distribution
  stays put.
corner: true
input:
  transition:
  - [0, 1, 0]
  - [0.3, 0, 0.7]
  - [0, 1, 0]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (ebd20131)
expected:
  values: [0.15, 0.5, 0.35]
  slips:
    not_settled:
      row: 0
      values: [0.2, 0.33333333, 0.46666667]
    backwards:
      row: 0
      values: [0.33333333, 0.33333333, 0.33333333]
