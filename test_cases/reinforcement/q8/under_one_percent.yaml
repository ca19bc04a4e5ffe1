about: Epsilon is below one in a hundred, but it is not 0.
corner: true
input:
  q_values: {a: 0, b: 0, c: 1, d: 0, e: 0, f: 0, g: 0, h: 0, i: 0, j: 0}
  epsilon: 0.009
  draws: 4000
# From the reference; `grader generate` refreshes it until you edit it (2caae7c1)
expected: {least: 0.0009}
