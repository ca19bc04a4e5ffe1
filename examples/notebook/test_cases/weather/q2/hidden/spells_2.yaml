# Made by `grader generate`, which will leave it alone once you edit it (4adba9ae)
input:
  args:
  - [13, 7, 5, 19, 11, 9, 20, 13, 19, 17, 14, 13, 8, 14, 21, 23, 20, 21]
  - 11
# From the reference; `grader generate` refreshes it until you edit it (335f97e4)
expected: {returns: 6}
