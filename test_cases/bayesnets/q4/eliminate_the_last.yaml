kind: eliminate
about: One number is left.
corner: true
input:
  factor:
    over: [Chill]
    numbers: [0.16, 0.08]
  variable: Chill
# From the reference; `grader generate` refreshes it until you edit it (c00fb1a9)
expected:
  factor:
    over: []
    numbers: [0.24]
