# Made by `grader generate`, which will leave it alone once you edit it (03ec5fdf)
input:
  args:
  - [18, 7, 7, 13, 19, 21, 6, 19, 17, 10, 24, 20, 6, 5, 16, 19, 9, 6, 13, 23, 23, 5, 23, 5, 6, 23, 25,
    8]
  - 13
# From the reference; `grader generate` refreshes it until you edit it (acc38c76)
expected: {returns: 3}
