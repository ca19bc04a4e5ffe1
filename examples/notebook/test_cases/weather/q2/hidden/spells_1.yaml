# Made by `grader generate`, which will leave it alone once you edit it (3ba46ca3)
input:
  args:
  - [8, 21, 21, 24, 17, 22, 12, 11]
  - 14
# From the reference; `grader generate` refreshes it until you edit it (dc816bbc)
expected: {returns: 5}
