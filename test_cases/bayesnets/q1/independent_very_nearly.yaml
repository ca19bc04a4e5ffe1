kind: independent
about: The dependence is faint, but far greater than any rounding in floats.
corner: true
input:
  joint:
    over: [X, Y]
    numbers: [0.25003, 0.24997, 0.24997, 0.25003]
  asks:
  - [[X], [Y], []]
# From the reference; `grader generate` refreshes it until you edit it (17db4e35)
expected:
  witnesses: [P(X=yes) is 0.5 and P(X=yes | Y=yes) is 0.50006]
