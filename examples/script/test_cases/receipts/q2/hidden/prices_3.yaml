# Made by `grader generate`, which will leave it alone once you edit it (a61aea98)
input:
  args: [146, 145, 91, 14, 163, 104, 15, 105, 43]
# From the reference; `grader generate` refreshes it until you edit it (0bbc70a1)
expected:
  prints: |
    Middle price: 104.0
  status: 0
