# Made by `grader generate`, which will leave it alone once you edit it (8e233dd2)
input:
  args: [1, 63, 108, 167, 23, 187, 95]
# From the reference; `grader generate` refreshes it until you edit it (8eb91ed8)
expected:
  prints: |
    Middle price: 95.0
  status: 0
