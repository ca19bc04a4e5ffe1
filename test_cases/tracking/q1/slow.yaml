kind: stationary
about: The chaser seldom changes rooms, so each prediction is very like the one before.
corner: true
input:
  transition:
  - [0.9998, 0.0002]
  - [0.0006, 0.9994]
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (cff6d26c)
expected:
  values: [0.75, 0.25]
  slips:
    not_settled:
      row: 0
      values: [0.63770372, 0.36229628]
    backwards:
      row: 0
      values: [0.5, 0.5]
