# Made by `grader generate`, which will leave it alone once you edit it (34018bbc)
kind: settling
about: A unit may have to flip twice.
input:
  weights:
  - [0, 5, -3, 3, 5, 1]
  - [5, 0, 5, 5, -5, -1]
  - [-3, 5, 0, -1, -3, -1]
  - [3, 5, -1, 0, 3, 1]
  - [5, -5, -3, 3, 0, 1]
  - [1, -1, -1, 1, 1, 0]
  state: [-1, -1, 1, 1, 1, 1]
