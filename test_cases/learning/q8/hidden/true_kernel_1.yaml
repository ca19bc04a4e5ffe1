# Made by `grader generate`, which will leave it alone once you edit it (7f6f5443)
kind: mercer
about: The kernel (x · z)² on more points than it has features, so some eigenvalues are 0.
corner: true
input:
  gram:
  - [100, 81, 1, 0, 9]
  - [81, 169, 9, 49, 81]
  - [1, 9, 1, 9, 9]
  - [0, 49, 9, 100, 81]
  - [9, 81, 9, 81, 81]
# From the reference; `grader generate` refreshes it until you edit it (7aa83b4d)
expected: {semidefinite: true}
