# Made by `grader generate`, which will leave it alone once you edit it (b4c06b71)
kind: mercer
about: The kernel (x · z)² on more points than it has features, so some eigenvalues are 0.
corner: true
input:
  gram:
  - [169, 1, 169, 9, 64, 100, 0, 0]
  - [1, 25, 1, 1, 0, 4, 64, 64]
  - [169, 1, 169, 9, 64, 100, 0, 0]
  - [9, 1, 9, 1, 4, 4, 4, 4]
  - [64, 0, 64, 4, 25, 36, 1, 1]
  - [100, 4, 100, 4, 36, 64, 4, 4]
  - [0, 64, 0, 4, 1, 4, 169, 169]
  - [0, 64, 0, 4, 1, 4, 169, 169]
# From the reference; `grader generate` refreshes it until you edit it (7aa83b4d)
expected: {semidefinite: true}
