# Made by `grader generate`, which will leave it alone once you edit it (6b0dfb11)
input:
  args:
  - [5, 17, 14, 20, 12, 24, 14, 22, 14, 10, 14, 12, 12, 16, 19, 21, 25, 22, 15, 16, 7, 16, 18, 5, 10,
    19, 25, 17]
  - 2
# From the reference; `grader generate` refreshes it until you edit it (7a072fed)
expected:
  returns: [11.0, 15.5, 17.0, 16.0, 18.0, 19.0, 18.0, 18.0, 12.0, 12.0, 13.0, 12.0, 14.0, 17.5, 20.0,
    23.0, 23.5, 18.5, 15.5, 11.5, 11.5, 17.0, 11.5, 7.5, 14.5, 22.0, 21.0]
