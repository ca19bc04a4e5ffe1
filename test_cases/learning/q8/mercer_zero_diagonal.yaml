kind: mercer
about: A point with no likeness to itself can have none to another.
corner: true
input: {gram: [[0, 1], [1, 0]]}
# From the reference; `grader generate` refreshes it until you edit it (02d078a8)
expected: {semidefinite: false}
