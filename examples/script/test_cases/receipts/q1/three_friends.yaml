input: {stdin: [50, 3]}
# From the reference; `grader generate` refreshes it until you edit it (222aef21)
expected:
  prints: |
    Each pays 16.67
  status: 0
