kind: hardest_ratio
about: Runs with the same effort all count, and a ratio need not be a round number.
corner: true
input:
  runs: [[30, 130, 50], [30, 130, 10], [30, 130, 50], [30, 130, 50], [30, 129, 40]]
# From the reference; `grader generate` refreshes it until you edit it (036f4302)
expected:
  medians:
  - [4.3, 40]
  - [4.33333333333, 50.0]
  any_of: [4.33333333333]
