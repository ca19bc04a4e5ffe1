kind: mercer
about: These are the dot products of [1] and [-2]. Negative entries are no fault, nor is an eigenvalue of 0.
corner: true
input: {gram: [[1, -2], [-2, 4]]}
# From the reference; `grader generate` refreshes it until you edit it (7aa83b4d)
expected: {semidefinite: true}
