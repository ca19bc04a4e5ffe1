# Made by `grader generate`, which will leave it alone once you edit it (cb6b4661)
kind: settling
about: A unit may have to flip twice.
input:
  weights:
  - [0, -5, 1, -1, -3, -3]
  - [-5, 0, 3, 5, 3, -1]
  - [1, 3, 0, -3, -1, -5]
  - [-1, 5, -3, 0, 3, 3]
  - [-3, 3, -1, 3, 0, -5]
  - [-3, -1, -5, 3, -5, 0]
  state: [-1, -1, -1, 1, -1, -1]
