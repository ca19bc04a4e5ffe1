# Made by `grader generate`, which will leave it alone once you edit it (3107f6e9)
input:
  q_values: {hop: -9, run: 0, dig: -7}
  epsilon: 0.8
  draws: 4000
# From the reference; `grader generate` refreshes it until you edit it (f8db3c10)
expected: {least: 0.266666666667}
