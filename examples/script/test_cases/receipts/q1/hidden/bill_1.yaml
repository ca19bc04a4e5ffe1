# Made by `grader generate`, which will leave it alone once you edit it (5c8f0fca)
input:
  stdin: [448, 7]
# From the reference; `grader generate` refreshes it until you edit it (fce46eba)
expected:
  prints: |
    Each pays 64.00
  status: 0
