kind: mercer
about: These are the dot products of [1, 0] and [-1, 1]. Negative entries are no fault.
input: {gram: [[1, -1], [-1, 2]]}
# From the reference; `grader generate` refreshes it until you edit it (7aa83b4d)
expected: {semidefinite: true}
