# Made by `grader generate`, which will leave it alone once you edit it (cf765c4a)
input:
  stdin: [117, 3]
# From the reference; `grader generate` refreshes it until you edit it (7b6cbfe4)
expected:
  prints: |
    Each pays 39.00
  status: 0
