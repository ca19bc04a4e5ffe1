kind: perceptron_steps
about: The one example is far off, and every epoch brings it a little nearer.
corner: true
input: {weights: [2000.5], examples: [[1]], labels: [-1], epochs: 1100}
# From the reference; `grader generate` refreshes it until you edit it (1b5d28c1)
expected:
  after:
  - [1999.5]
  - [1998.5]
  - [1997.5]
  - [1996.5]
  - [1995.5]
  - [1994.5]
  - [1993.5]
  - [1992.5]
  - [1991.5]
  - [1990.5]
  - [1989.5]
  - [900.5]
