kind: settling
about: In any order, these eight units need at least nine flips.
corner: true
input:
  weights:
    - [0, 0, -26, -23, 8, 0, -1, 0]
    - [0, 0, 0, -11, 3, 4, 0, 7]
    - [-26, 0, 0, 0, 7, 0, 0, 0]
    - [-23, -11, 0, 0, 9, 0, 13, 9]
    - [8, 3, 7, 9, 0, 0, 0, 0]
    - [0, 4, 0, 0, 0, 0, 6, -1]
    - [-1, 0, 0, 13, 0, 6, 0, 0]
    - [0, 7, 0, 9, 0, -1, 0, 0]
  state: [-1, 1, 1, -1, -1, 1, -1, 1]
