kind: queens
about: The smallest board.
corner: true
input:
  n: 1
# From the reference; `grader generate` refreshes it until you edit it (fe963a88)
expected:
  good:
  - {0: 0}
  - {0: 0}
  bad: {}
