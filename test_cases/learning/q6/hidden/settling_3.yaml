# Made by `grader generate`, which will leave it alone once you edit it (dd8916f7)
kind: settling
about: A unit may have to flip twice.
input:
  weights:
  - [0, 5, 5, 1, 3, -1, 5, -5]
  - [5, 0, -5, -1, -3, 1, -3, -5]
  - [5, -5, 0, -5, 3, 1, -1, -1]
  - [1, -1, -5, 0, 3, 5, 1, -3]
  - [3, -3, 3, 3, 0, 1, -3, 1]
  - [-1, 1, 1, 5, 1, 0, 1, 1]
  - [5, -3, -1, 1, -3, 1, 0, 5]
  - [-5, -5, -1, -3, 1, 1, 5, 0]
  state: [1, -1, -1, -1, 1, -1, 1, -1]
