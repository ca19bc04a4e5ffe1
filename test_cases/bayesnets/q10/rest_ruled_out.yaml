kind: given_the_rest
about: The others leave A only one value. The other keeps its entry.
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
  variable: A
  state: {A: 'yes', B: 'no', C: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (c7f13f3d)
expected:
  distribution: {'yes': 1.0, 'no': 0.0}
