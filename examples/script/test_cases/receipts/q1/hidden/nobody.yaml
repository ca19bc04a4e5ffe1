input: {stdin: [7.5, 0]}
# From the reference; `grader generate` refreshes it until you edit it (73225c1d)
expected:
  prints: |
    Nobody to pay
  status: 1
