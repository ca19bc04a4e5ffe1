about: With epsilon 0, always a best action.
corner: true
input:
  q_values: {north: 1, south: 3, east: 2}
  epsilon: 0
  draws: 1000
# From the reference; `grader generate` refreshes it until you edit it (f55e6eb8)
expected: {least: 0.0}
