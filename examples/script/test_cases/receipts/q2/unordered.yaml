input: {args: [9, 100, 20]}
# From the reference; `grader generate` refreshes it until you edit it (2ee16fb2)
expected:
  prints: |
    Middle price: 20.0
  status: 0
