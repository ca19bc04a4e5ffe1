kind: joint_probability
about: One of the numbers is 0.
corner: true
input:
  network:
    A:
      p: [0.5]
    B:
      p: [0.5]
    C:
      parents: [A, B]
      p: [0, 1, 1, 0]
  assignment: {A: 'yes', B: 'yes', C: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (7fd78f7f)
expected: {probability: 0.0}
