# Made by `grader generate`, which will leave it alone once you edit it (c6d7e730)
input:
  args: [20, 22, 152, 191, 176, 47, 125]
# From the reference; `grader generate` refreshes it until you edit it (3d81d1d5)
expected:
  prints: |
    Middle price: 125.0
  status: 0
