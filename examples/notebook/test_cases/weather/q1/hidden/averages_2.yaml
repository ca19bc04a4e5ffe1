# Made by `grader generate`, which will leave it alone once you edit it (bd544310)
input:
  args:
  - [6, 8, 12, 12, 14, 25, 12, 23, 19, 21, 17, 15, 25, 15, 17, 16, 19, 7]
  - 3
# From the reference; `grader generate` refreshes it until you edit it (d1f38893)
expected:
  returns: [8.66666666667, 10.6666666667, 12.6666666667, 17.0, 17.0, 20.0, 18.0, 21.0, 19.0, 17.6666666667,
    19.0, 18.3333333333, 19.0, 16.0, 17.3333333333, 14.0]
