# Made by `grader generate`, which will leave it alone once you edit it (4c569999)
input:
  stdin: [207, 3]
# From the reference; `grader generate` refreshes it until you edit it (438b4a8b)
expected:
  prints: |
    Each pays 69.00
  status: 0
