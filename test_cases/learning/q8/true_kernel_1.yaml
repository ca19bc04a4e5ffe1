# Made by `grader generate`, which will leave it alone once you edit it (4e6330cb)
kind: mercer
about: The kernel (x · z)² on more points than it has features, so some eigenvalues are 0.
corner: true
input:
  gram:
  - [169, 225, 25, 4, 9, 169, 1]
  - [225, 324, 9, 0, 36, 225, 0]
  - [25, 9, 169, 100, 81, 25, 25]
  - [4, 0, 100, 64, 64, 4, 16]
  - [9, 36, 81, 64, 100, 9, 16]
  - [169, 225, 25, 4, 9, 169, 1]
  - [1, 0, 25, 16, 16, 1, 4]
# From the reference; `grader generate` refreshes it until you edit it (7aa83b4d)
expected: {semidefinite: true}
