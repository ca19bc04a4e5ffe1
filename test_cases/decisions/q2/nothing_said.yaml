kind: pump
about: No statements, no contradiction.
corner: true
input:
  statements: []
# From the reference; `grader generate` refreshes it until you edit it (5e49f68e)
expected:
  cycle: []
