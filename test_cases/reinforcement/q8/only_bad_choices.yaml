about: Every Q-value is negative, and one of the actions is still the best.
input:
  q_values: {north: -3, south: -2, east: -4}
  epsilon: 0.2
  draws: 2000
# From the reference; `grader generate` refreshes it until you edit it (4ea5245c)
expected: {least: 0.0666666666667}
