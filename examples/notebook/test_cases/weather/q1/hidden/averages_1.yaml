# Made by `grader generate`, which will leave it alone once you edit it (d9a2ee8c)
input:
  args:
  - [6, 15, 17, 10, 20, 11, 20, 22]
  - 4
# From the reference; `grader generate` refreshes it until you edit it (c8a9b80e)
expected:
  returns: [12.0, 15.5, 14.5, 15.25, 18.25]
