# Made by `grader generate`, which will leave it alone once you edit it (92df3885)
input:
  stdin: [274, 7]
# From the reference; `grader generate` refreshes it until you edit it (9e1c4c0f)
expected:
  prints: |
    Each pays 39.14
  status: 0
